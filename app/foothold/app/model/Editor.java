package foothold.app.model;

import foothold.api.Vector2;
import foothold.content.editing.Draft;
import foothold.content.editing.Stamp;
import foothold.engine.entity.Placement;
import foothold.engine.problem.BadInput;
import foothold.engine.world.Tile;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One level being edited: its draft and history, the tool in hand, and what is selected. */
public final class Editor {
  public static final int NOTHING = -1;

  /** Each step of undo holds the whole level, so a large one gets fewer of them. */
  private static final int UNDO_LETTERS = 12_000_000;

  private final History<Draft> history = new History<>(this::draft, this::restore);
  private Draft draft;
  private Draft saved;
  private Tool tool = Tool.PAINT;
  private char glyph = Tile.SOLID.glyph();
  private Stamp stamp = Stamp.ALL.get(0);
  private int selected = NOTHING;
  private Gestures.@Nullable Gesture gesture;
  private Vector2 pointer = Vector2.ZERO;
  private String refusal = "";

  public Editor(Draft saved) {
    this.saved = saved;
    this.draft = saved;
  }

  /** Returns whether the change was sound. If not, the level stays as it was and {@link #refusal} says why. */
  public boolean change(UnaryOperator<Draft> change) {
    try {
      history.record(
          () -> draft = change.apply(draft),
          Math.max(2, UNDO_LETTERS / draft.scene().text().length()));
      refusal = "";
    } catch (BadInput bad) {
      refusal = "Not changed. " + bad.advice();
    }
    return refusal.isEmpty();
  }

  private void restore(Draft earlier) {
    selected = earlier.entities().size() == draft.entities().size() ? selected : NOTHING;
    gesture = null;
    draft = earlier;
    refusal = "";
  }

  /** The file now holds this. Whatever it replaces can be had back with undo. */
  public void follow(Draft onDisk) {
    saved = onDisk;
    revert();
  }

  public void revert() {
    history.endGesture();
    history.record(() -> restore(saved));
    history.endGesture();
  }

  public void press(Vector2 at, double reach) {
    pointer = at;
    gesture = new Gestures(this, draft, at, reach).begin();
    drag(at);
  }

  public void drag(Vector2 at) {
    Gestures.Gesture underWay = gesture;
    if (underWay != null && change(old -> underWay.result().apply(at)) && tool == Tool.PLACE) {
      selected = draft.entities().size() - 1;
    }
    pointer = at;
  }

  public void release() {
    tool = tool == Tool.PLACE && gesture != null ? Tool.SELECT : tool;
    gesture = null;
  }

  public void removePoint(Vector2 at, double reach) {
    new Gestures(this, draft, at, reach).grip().ifPresent(grip -> set(grip.removal()));
  }

  /** Sets keys of the selected entity. */
  public boolean set(Map<String, String> values) {
    return selected != NOTHING && change(old -> old.setting(selected, values));
  }

  public void delete() {
    if (selected != NOTHING && gesture == null) {
      if (change(old -> old.removing(selected))) {
        selected = NOTHING;
      } else {
        refusal = "Not deleted: a wire, a slider or a claim still names it.";
      }
    }
  }

  public void pick(Tool wanted) {
    tool = wanted;
    selected = wanted == Tool.SELECT ? selected : NOTHING;
    refusal = "";
  }

  public void pick(char wanted) {
    glyph = wanted;
    pick(tool.usesGlyph() ? tool : Tool.PAINT);
  }

  public void pick(Stamp wanted) {
    stamp = wanted;
    pick(Tool.PLACE);
  }

  public void select(int index) {
    selected = index;
  }

  /** The operation under way, or else what the tool is for. */
  public String status() {
    return !refusal.isEmpty()
        ? refusal
        : gesture != null ? gesture.name().apply(pointer) : tool.hint;
  }

  public Optional<Placement> selection() {
    return selected == NOTHING ? Optional.empty() : Optional.of(draft.entities().get(selected));
  }

  public Draft draft() {
    return draft;
  }

  public Draft saved() {
    return saved;
  }

  public boolean isDirty() {
    return !draft.equals(saved);
  }

  public History<?> history() {
    return history;
  }

  public String refusal() {
    return refusal;
  }

  public Tool tool() {
    return tool;
  }

  public char glyph() {
    return glyph;
  }

  public Stamp stamp() {
    return stamp;
  }

  public int selected() {
    return selected;
  }

  public Vector2 pointer() {
    return pointer;
  }
}
