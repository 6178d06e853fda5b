package foothold.app.window;

import foothold.app.look.Host;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.student.ExerciseCode;
import foothold.content.export.GameExport;
import foothold.content.export.OwnClass;
import foothold.engine.scene.Lane;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** Exports the level on the stage as a game, and says what was left out. */
record GameSheet(AppModel model, Sheet sheet, Host host) {
  void export() {
    host.fileToWrite("my-platformer").ifPresent(this::write);
  }

  private void write(Path folder) {
    Lane lane = model.sceneModel().chosen();
    List<OwnClass> own =
        model.answers().techniques().stream().map(ExerciseCode::forExport).toList();
    List<String> leftOut =
        GameExport.write(folder, model.session().scene(), lane, model.session().tuning(lane), own);
    VBox lines = new VBox();
    leftOut.forEach(line -> lines.getChildren().add(Widgets.paragraph("• " + line)));
    ScrollPane list = Widgets.scrolling("What was left out", lines);
    list.setPrefViewportHeight(180);
    sheet.show(
        "Your game is ready",
        List.of(
            Widgets.paragraph(
                "It is in " + folder
                    + ", with your class for each exercise that you have passed. Its README says how to run it."),
            Widgets.paragraph("These were left out:", "strong"),
            list));
  }
}
