package foothold.app.stage.art;

import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.app.look.Palette;
import foothold.engine.entity.Prop;
import foothold.engine.trace.Ink;
import javafx.scene.paint.Color;

/** Draws the things that are wired. Each shows its state by its shape as well as by its lamp. */
final class MachineArt {
  private MachineArt() {}

  static Color lamp(Palette palette, Prop prop) {
    return palette.ink(prop.on() ? Ink.GOOD : Ink.BAD).interpolate(Color.WHITE, 0.2);
  }

  static void door(Brush brush, Prop prop) {
    Palette palette = brush.palette();
    Box box = prop.box();
    brush.shape(box.corners(), palette.metal(), palette.outline());
    Side leading = Side.facing(prop.pointing()).opposite();
    brush.fill(TileArt.strip(box, leading, 0.18).grown(-0.02), palette.gold());
    double radius = brush.pixels(Math.min(0.18, Math.min(box.width(), box.height()) / 3));
    brush.disc(box.middle(), radius + 1.5, palette.outline());
    brush.disc(box.middle(), radius, lamp(palette, prop));
  }

  static void lever(Brush brush, Prop prop) {
    Palette palette = brush.palette();
    Box box = prop.box();
    double unit = Math.min(box.width(), box.height());
    Vector2 knob = box.feet().plus(new Vector2(prop.on() ? 0.3 : -0.3, -0.72).times(unit));
    brush.line(
        box.feet().plus(new Vector2(0, -0.1 * unit)),
        knob,
        palette.ink(Ink.OBSTACLE),
        brush.pixels(0.09 * unit));
    brush.disc(knob, brush.pixels(0.16 * unit) + 1.5, palette.outline());
    brush.disc(knob, brush.pixels(0.16 * unit), lamp(palette, prop));
    brush.shape(
        Box.standingOn(box.feet(), new Vector2(0.64, 0.22).times(unit)).corners(),
        palette.metal(),
        palette.outline());
  }

  static void barrier(Brush brush, Prop prop) {
    Color colour = brush.palette().field();
    Box box = prop.box();
    brush.fill(box, colour.deriveColor(0, 1, 1, 0.25));
    for (Side face : Side.values()) {
      if (!prop.open().contains(face)) {
        brush.fill(TileArt.strip(box, face, 0.1), colour);
      }
    }
    PropArt.pointer(brush, box, prop.pointing(), colour);
  }
}
