package foothold.app.window;

import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The first control of each kind is slow to make, because its classes have to be set up. JavaFX's
 * thread is idle while the first scene is being read, so it does that then.
 */
final class WarmUp {
  private WarmUp() {}

  static void run() {
    VBox controls = new VBox(
        new Button("a", new FontIcon(Feather.PLAY)),
        new MenuButton("a"),
        new ComboBox<String>(),
        new CheckBox("a"),
        new Slider(),
        new TextField("a"),
        new ScrollPane(new TextFlow(new Text("a"))));
    new Scene(controls).getStylesheets().add(Themes.OWN_SHEET);
    controls.applyCss();
    controls.layout();
  }
}
