package foothold.app.stage.art;

import foothold.api.Particle;
import foothold.api.ParticleStore;
import foothold.api.Vector2;
import foothold.app.look.Palette;
import foothold.engine.event.GameEvent;
import foothold.engine.particle.Kinds;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** Draws particles. A few are drawn as shapes, and a fountain's crowd straight into pixels. */
public final class ParticleArt {
  private static final double SMOKE_SIZE = 0.22;
  private static final double DUST_SIZE = 0.09;
  private static final double SPARK_TICKS = 3;

  /** A canvas slows down at a few thousand shapes. */
  private static final int MOST_SHAPES = 1500;

  private static final int CROWD = 3000;

  /** They take turns, because JavaFX may still be reading one while the next is written. */
  private final List<DropSheet> sheets = List.of(new DropSheet(), new DropSheet());

  private int turn;

  public void paint(Brush brush, ParticleStore store) {
    Viewport view = brush.viewport();
    turn = 1 - turn;
    DropSheet sheet = sheets.get(turn);
    int side = store.size() > CROWD ? 2 : 3;
    int drops = 0;
    int shapes = 0;
    for (int slot = 0; slot < store.size(); slot++) {
      Particle particle = store.get(slot);
      if (Kinds.effectOf(particle) == GameEvent.Effect.FOUNTAIN) {
        if (drops++ == 0) {
          sheet.begin(view.canvas());
        }
        sheet.add(
            (int) ((particle.x - view.seen().left()) * view.scale()),
            (int) ((particle.y - view.seen().top()) * view.scale()),
            side,
            particle.opacity);
      } else if (shapes++ < MOST_SHAPES) {
        shape(brush, particle);
      }
    }
    brush.graphics().setGlobalAlpha(1);
    if (drops > 0) {
      sheet.draw(brush.graphics());
    }
  }

  private static void shape(Brush brush, Particle particle) {
    Palette palette = brush.palette();
    Vector2 at = new Vector2(particle.x, particle.y);
    brush
        .graphics()
        .setGlobalAlpha(Math.min(
            1,
            particle.opacity * (Kinds.effectOf(particle) == GameEvent.Effect.SPARKS ? 1.7 : 0.8)));
    switch (Kinds.effectOf(particle)) {
      case SMOKE -> {
        Vector2 corner = new Vector2(SMOKE_SIZE * particle.scale / 2, 0).turned(particle.rotation);
        brush.shape(
            IntStream.range(0, 5)
                .mapToObj(index -> at.plus(corner.turned(index * 2 * Math.PI / 5)))
                .toList(),
            palette.smoke(),
            Color.TRANSPARENT);
      }
      case SPARKS ->
        brush.capsule(
            at,
            at.minus(new Vector2(particle.vx, particle.vy).times(SPARK_TICKS)),
            palette.spark(),
            brush.pixels(0.05) + 0.7);
      default -> brush.disc(at, brush.pixels(DUST_SIZE * particle.scale), palette.smoke());
    }
  }
}
