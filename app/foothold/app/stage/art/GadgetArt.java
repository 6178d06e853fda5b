package foothold.app.stage.art;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Polygon;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.app.look.Palette;
import foothold.engine.entity.Prop;
import foothold.engine.trace.Ink;
import foothold.engine.util.Numbers;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;

/** Draws springs, crumbling platforms and timers. */
final class GadgetArt {
  private static final int TURNS_OF_A_COIL = 5;
  private static final int CORNERS_OF_A_DIAL = 32;

  private GadgetArt() {}

  /** A coil between two plates. The one that throws is on the side that it throws toward. */
  static void spring(Brush brush, Prop prop) {
    Palette palette = brush.palette();
    Side face = prop.pointing().isZero() ? Side.TOP : Side.facing(prop.pointing());
    Axis across = face.axis().other();
    double length = prop.box().size().along(face.axis());
    Box box = prop.box().stretched(face.outward().times(prop.on() ? 0.3 : 0));
    Vector2 along = face.outward().times(box.size().along(face.axis()));
    Vector2 base = box.middle().minus(along.times(0.5));
    List<Vector2> coil = new ArrayList<>();
    for (int turn = 0; turn <= TURNS_OF_A_COIL; turn++) {
      double aside = (turn % 2 == 0 ? -0.3 : 0.3) * box.size().along(across);
      coil.add(
          base.plus(along.times(0.1 + 0.75 * turn / TURNS_OF_A_COIL)).plus(across.times(aside)));
    }
    brush.path(coil, palette.outline(), Math.max(1.5, brush.pixels(0.06)));
    double thickness = Math.min(0.16, length / 3);
    brush.shape(
        TileArt.strip(box, face.opposite(), thickness / 2).corners(),
        palette.metal(),
        palette.outline());
    brush.shape(TileArt.strip(box, face, thickness).corners(), palette.gold(), palette.outline());
  }

  /** Loose stones, which draw apart as the time runs out. One that will come back leaves an outline. */
  static void crumbling(Brush brush, Prop prop) {
    Palette palette = brush.palette();
    Box box = prop.box();
    if (!prop.on()) {
      brush.dashed(() -> brush.stroke(box, palette.woodEdge(), 1.5));
      return;
    }
    int stones = (int) Numbers.clamp(Math.rint(2 * box.width()), 2, 200);
    double width = box.width() / stones;
    double gap = Math.min(width, box.height()) * 0.22 * prop.share();
    for (int stone = 0; stone < stones; stone++) {
      Box whole = Box.at(
          box.topLeft().plus(new Vector2(stone * width, 0)), new Vector2(width, box.height()));
      double tilt =
          (stone % 2 == 0 ? 0.25 : -0.2) * prop.share() * Math.min(1, width / box.height());
      brush.shape(
          Polygon.of(whole.grown(-gap).corners()).turned(whole.middle(), tilt).corners(),
          palette
              .wood()
              .interpolate(palette.ink(Ink.BAD), 0.6 * prop.share())
              .interpolate(palette.metal(), stone % 2 * 0.35),
          palette.outline());
    }
  }

  /** A clock face, with a slice for the time that is left. */
  static void timer(Brush brush, Prop prop) {
    Palette palette = brush.palette();
    Vector2 middle = prop.box().middle();
    double radius = Math.min(prop.box().width(), prop.box().height()) / 2;
    brush.disc(middle, brush.pixels(radius), palette.outline());
    brush.disc(middle, brush.pixels(radius * 0.88), palette.metal());
    List<Vector2> slice = new ArrayList<>(List.of(middle));
    for (int corner = 0; corner <= CORNERS_OF_A_DIAL; corner++) {
      slice.add(middle.plus(new Vector2(0, -0.8 * radius)
          .turned(2 * Math.PI * prop.share() * corner / CORNERS_OF_A_DIAL)));
    }
    brush.shape(slice, prop.on() ? palette.ink(Ink.GOOD) : palette.gold(), Color.TRANSPARENT);
    brush.line(middle, slice.get(slice.size() - 1), palette.outline(), 2);
  }
}
