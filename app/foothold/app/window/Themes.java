package foothold.app.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Theme;
import foothold.app.look.Palette;
import java.util.Objects;
import javafx.application.Application;

/** The style sheet of the controls that goes with a palette. */
final class Themes {
  private static final Theme LIGHT = new PrimerLight();
  private static final Theme DARK = new PrimerDark();

  /** Foothold's additions, which serve both palettes. */
  static final String OWN_SHEET =
      Objects.requireNonNull(Palette.class.getResource("foothold.css")).toExternalForm();

  private Themes() {}

  static void apply(Palette palette) {
    String wanted = (palette == Palette.LIGHT ? LIGHT : DARK).getUserAgentStylesheetBSS();
    if (!wanted.equals(Application.getUserAgentStylesheet())) {
      Application.setUserAgentStylesheet(wanted);
    }
  }
}
