package foothold.app.look;

import java.util.List;
import java.util.Objects;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** The typefaces that Foothold carries with it, so that text measures the same on every system. */
public final class Fonts {
  private static final String FOLDER = "/com/formdev/flatlaf/fonts/";
  private static final List<String> FILES = List.of(
      "inter/Inter-Regular.otf",
      "inter/Inter-Bold.otf",
      "inter/Inter-Italic.otf",
      "inter/Inter-BoldItalic.otf",
      "jetbrains_mono/JetBrainsMono-Regular.ttf");

  /** The smallest type that is drawn on a canvas. */
  public static final double SMALL = 11;

  private static final List<Font> LOADED = FILES.stream().map(Fonts::read).toList();

  private Fonts() {}

  private static Font read(String file) {
    return Font.loadFont(
        Objects.requireNonNull(Fonts.class.getResource(FOLDER + file)).toExternalForm(), SMALL);
  }

  /** Call this before a style sheet names them. */
  public static List<Font> load() {
    return LOADED;
  }

  public static Font text(double size) {
    return Font.font("Inter", size);
  }

  public static Font bold(double size) {
    return Font.font("Inter", FontWeight.BOLD, size);
  }

  public static Font code(double size) {
    return Font.font("JetBrains Mono", size);
  }

  public static double width(String text, Font font) {
    Text measure = new Text(text);
    measure.setFont(font);
    return measure.getLayoutBounds().getWidth();
  }
}
