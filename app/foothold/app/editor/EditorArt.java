package foothold.app.editor;

import foothold.api.Box;
import foothold.app.look.Palette;
import foothold.app.model.SceneModel;
import foothold.app.stage.Brush;
import foothold.app.stage.Guides;
import foothold.app.stage.LevelArt;
import foothold.content.editing.Geometry;
import foothold.engine.body.Body;
import foothold.engine.controller.KinematicController;
import foothold.engine.entity.Placement;
import foothold.engine.entity.Wiring;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.simulation.Frame;
import foothold.engine.simulation.Replay;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Trace;
import foothold.technique.editing.Cell;
import java.util.List;
import javafx.scene.paint.Color;

/** Draws a level as it starts, with all that only an editor shows: outlines, wires, grips and the take's path. */
record EditorArt(Scene scene, Frame start) {
  static EditorArt of(Scene scene) {
    return new EditorArt(
        scene,
        new Replay(
                scene,
                scene.lanes().get(0).with(KinematicController.KIND),
                scene.take(),
                Trace.on())
            .frame());
  }

  void paint(Brush brush, Editor editor, List<TakePaths.Route> routes, SceneModel sceneModel) {
    Level level = editor.draft().level();
    Palette palette = brush.palette();
    LevelArt.still(
        brush,
        level,
        start,
        Palette.lane(sceneModel, sceneModel.session().histories().get(0).lane()));
    if (brush.viewport().scale() >= 10) {
      Guides.grid(brush);
    }
    brush.stroke(level.bounds(), palette.ink(Ink.PLAIN), 1.5);
    LevelArt.marks(brush, start, Wiring.WIRES);
    brush.dashed(() -> editor.draft().entities().stream()
        .filter(entity -> entity.box().overlaps(brush.viewport().seen()))
        .forEach(entity -> brush.stroke(entity.box(), palette.ink(Ink.FAINT), 1)));
    for (TakePaths.Route route : routes) {
      Color colour = Palette.lane(sceneModel, route.lane());
      route.stretches().forEach(stretch -> brush.path(stretch, colour, 2.5));
      brush.dashed(() -> brush.stroke(
          Box.standingOn(route.feet(), Body.sizeUnder(sceneModel.session().tuning(route.lane()))),
          colour,
          2));
    }
    editor.selection().ifPresent(entity -> selection(brush, entity));
    if (editor.tool() != Tool.SELECT) {
      Cell cell = Cell.at(editor.pointer());
      brush.stroke(
          editor.tool() == Tool.PLACE ? editor.stamp().in(cell) : cell.box(),
          palette.ink(Ink.BAD),
          2);
    }
  }

  private static void selection(Brush brush, Placement entity) {
    Color colour = brush.palette().ink(Ink.BAD);
    brush.stroke(entity.box(), colour, 1.5);
    for (Geometry.Grip grip : Geometry.grips(entity)) {
      brush.disc(grip.at(), grip.adds() ? 4 : 5, colour);
      brush.disc(grip.at(), grip.adds() ? 2.5 : 0, brush.palette().paper());
    }
  }
}
