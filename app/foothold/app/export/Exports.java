package foothold.app.export;

import foothold.app.model.SceneModel;
import foothold.content.files.AtomicFile;
import foothold.content.files.BuiltIn;
import foothold.content.files.Csv;
import foothold.content.files.SaveFile;
import foothold.content.files.StageWriter;
import foothold.engine.simulation.Replay;
import foothold.engine.simulation.SavedGames;
import foothold.engine.simulation.Scorecard;
import foothold.engine.simulation.Session;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** The files that can be made of the scene on the stage at once. */
public record Exports(SceneModel sceneModel) {
  /** One scene that plays just as the stage does. */
  public void stage(Path file) {
    Session session = sceneModel.session();
    BuiltIn.refuseToOverwrite(file);
    AtomicFile.write(
        file, StageWriter.write(session.scene(), session.lanes(), session.take(), session.end()));
  }

  /** The game in the lane that the sliders show, as it is at the cursor. */
  public void game(Path file) {
    Session session = sceneModel.session();
    SaveFile.write(
        file,
        SavedGames.at(session.scene(), sceneModel.chosen(), session.take(), session.cursor()));
  }

  /** The whole take, in the lane that the sliders show. */
  public void trace(Path file) {
    Session session = sceneModel.session();
    AtomicFile.write(
        file,
        Csv.forSpreadsheet(Csv.trace(
            session.scene().subject().schema(),
            Replay.rows(session.scene(), sceneModel.chosen(), session.take(), session.end()))));
  }

  public void scorecard(Path file) {
    Map<String, Scorecard> cards = new LinkedHashMap<>();
    sceneModel
        .session()
        .lanes()
        .forEach(lane -> cards.put(
            lane.name(), new Scorecard(lane.controller(), sceneModel.session().tuning(lane))));
    AtomicFile.write(file, Csv.forSpreadsheet(Csv.scorecard(cards)));
  }

  /** A name for a file made from this scene. */
  public String name(String ending) {
    return sceneModel
            .session()
            .scene()
            .place()
            .file()
            .replaceFirst(".*[/\\\\]", "")
            .replaceFirst("\\.[^.]*$", "")
        + ending;
  }
}
