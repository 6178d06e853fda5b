package foothold.engine.entity;

import foothold.api.Box;
import foothold.engine.body.TickContext;
import foothold.engine.expression.Field;
import foothold.engine.input.Button;
import foothold.engine.save.SaveArchive;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.SourceRef;
import java.util.List;

/** Remembers on or off. It blocks nothing, and does not know what it is wired to. */
public final class Switch implements Entity {
  public static final Key.Flag STATE = new Key.Flag("state", false);
  public static final EntityType TYPE = new EntityType(
      "switch",
      List.of(STATE),
      List.of(Field.flag("state", "Whether it is on.", entity -> ((Switch) entity).on)),
      null,
      (placement, number) -> new Switch(placement));

  private static final SourceRef TOGGLE = SourceRef.in(Switch.class, "toggle");

  private final Box box;
  private boolean on;

  private Switch(Placement placement) {
    box = placement.box();
    on = placement.get(STATE);
  }

  // region toggle
  @Override
  public void meet(Visit visit, TickContext context) {
    boolean touched = visit.player().touches(box.grown(2 * Box.TOUCH));
    // A press and not a hold, or it would flip on every tick.
    if (touched && visit.controls().pressed(Button.USE)) {
      on = !on;
      context
          .trace()
          .because(TOGGLE, "use was pressed at a switch, which is now {}", on ? "on" : "off");
    }
    context.trace().draw(Overlay.SENSORS, new Mark.Outline(touched ? Ink.GOOD : Ink.FAINT, box));
  }
  // endregion

  // region keep
  @Override
  public void keep(SaveArchive archive) {
    on = archive.flag("state", on);
  }
  // endregion

  @Override
  public Box box() {
    return box;
  }

  @Override
  public Prop prop() {
    return Prop.of(Prop.Look.SWITCH, box).lit(on);
  }
}
