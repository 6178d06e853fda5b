package foothold.app.timeline;

import atlantafx.base.theme.Styles;
import foothold.app.look.Changes;
import foothold.app.look.Palette;
import foothold.app.look.ResizableCanvas;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.Reader;
import foothold.app.model.SceneModel;
import foothold.app.model.ViewOptions;
import foothold.engine.expression.Field;
import foothold.engine.expression.Formula;
import foothold.engine.expression.Schema;
import foothold.engine.expression.Type;
import foothold.engine.input.Input;
import foothold.engine.problem.Decimals;
import foothold.engine.problem.Place;
import foothold.engine.scene.Series;
import foothold.engine.simulation.Parting;
import foothold.engine.simulation.Session;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The transport buttons, and the chart that is dragged to scrub. */
public final class TimelinePane extends VBox {
  private final AppModel model;
  private final ResizableCanvas chart = new ResizableCanvas();
  private final Button play;
  private final FontIcon playIcon = new FontIcon(Feather.PAUSE);
  private final MenuButton speed =
      Widgets.unsqueezed(Widgets.menu("speed", "", Styles.FLAT, "compact"));
  private final MenuButton plots =
      Widgets.unsqueezed(Widgets.menu("plots", "Plot", Styles.FLAT, "compact"));
  private final Label clock = Widgets.unsqueezed(Widgets.label("", "clock"));
  private final Label parting = Widgets.label("", "parting");
  private final Changes picture = new Changes();
  private final Changes plotMenu = new Changes();

  /** {@code keys} gives what is held, for a single step past the end of one's own take. */
  public TimelinePane(AppModel model, Supplier<Input> keys) {
    this.model = model;
    play = Widgets.iconButton(
        "play",
        Feather.PAUSE,
        "Play or pause (P)",
        () -> model.session().setPlaying(!model.session().isPlaying()));
    play.setGraphic(playIcon);
    ViewOptions.SPEEDS.forEach(value -> speed
        .getItems()
        .add(Widgets.item(
            new MenuItem(), times(value), () -> model.sceneModel().view().setSpeed(value))));
    clock.setId("clock");
    parting.setId("parting");
    chart.setId("chart");
    chart.setCursor(Cursor.H_RESIZE);
    chart.setOnMousePressed(this::scrub);
    chart.setOnMouseDragged(this::scrub);
    getChildren()
        .addAll(
            Widgets.row(
                Widgets.iconButton(
                    "restart",
                    Feather.SKIP_BACK,
                    "Start again (R)",
                    () -> model.session().restart()),
                Widgets.iconButton(
                    "step-back",
                    Feather.CHEVRON_LEFT,
                    "One tick back (,)",
                    () -> model.session().stepBack()),
                play,
                Widgets.iconButton(
                    "step-on",
                    Feather.CHEVRON_RIGHT,
                    "One tick on (.)",
                    () -> model.session().stepOn(keys.get())),
                speed,
                clock,
                Widgets.explained(
                    Widgets.button(
                        "why", "Why?", this::explain, Styles.FLAT, Styles.ACCENT, "compact"),
                    "The contacts, timers and decisions of this tick (T)"),
                Widgets.spacer(),
                parting,
                plots),
            chart);
    getStyleClass().add("timeline");
  }

  private void explain() {
    model.session().setPlaying(false);
    model.reader().toggle(Reader.Tab.TICK);
  }

  private void scrub(MouseEvent event) {
    Session session = model.session();
    session.setPlaying(false);
    session.seek(
        TimeScale.of(session, chart.size().x()).tickAt(chart.pointer(event).x()));
    if (event.getClickCount() > 1) {
      model.reader().show(Reader.Tab.TICK);
    }
  }

  public void refresh(Palette palette) {
    Widgets.setShown(parting, !Widgets.isNarrow(this));
    SceneModel sceneModel = model.sceneModel();
    Session session = sceneModel.session();
    Widgets.setShown(this, session.hasTime());
    if (!session.hasTime()) {
      return;
    }
    playIcon.setIconCode(session.isPlaying() ? Feather.PAUSE : Feather.PLAY);
    speed.setText(times(sceneModel.view().speed()));
    clock.setText("tick " + session.cursor() + " of " + session.end());
    if (plotMenu.in(sceneModel, sceneModel.view().plots())) {
      fillPlotMenu(sceneModel);
    }
    Chart drawing = new Chart(sceneModel, palette, getScene().getHeight() / chart.magnification());
    chart.setMinHeight(drawing.height() * chart.magnification());
    // Magnified for a projector, the chart gives way before it crowds the stage.
    Widgets.setShown(
        chart, chart.magnification() == 1 || chart.getMinHeight() < getScene().getHeight() / 4);
    if (picture.in(
        session.histories(),
        session.take(),
        session.cursor(),
        session.end(),
        sceneModel.view().plots(),
        sceneModel.view().overlays(),
        chart.size(),
        palette)) {
      OptionalInt parted = sceneModel.prediction().isOpen()
          ? OptionalInt.empty()
          : Parting.firstTick(session.histories());
      parting.setText(parted.isPresent() ? "◆ paths part on tick " + parted.getAsInt() : "");
      drawing.paint(chart, parted);
    }
  }

  private void fillPlotMenu(SceneModel sceneModel) {
    Schema schema = sceneModel.session().scene().subject().schema();
    List<Series> shown = sceneModel.view().plots();
    Map<String, Series> offered = new LinkedHashMap<>();
    sceneModel.session().scene().show().plots().forEach(plot -> offered.put(plot.name(), plot));
    for (Field<?> field : schema.fields()) {
      if (field.type() != Type.TEXT && field.name().startsWith("player.")) {
        offered.putIfAbsent(
            field.name(), Series.of(Formula.ofAnyType(field.name(), Place.of("plot"), schema)));
      }
    }
    plots.getItems().clear();
    offered.forEach((text, plot) -> {
      CheckMenuItem item =
          Widgets.item(new CheckMenuItem(), text, () -> sceneModel.view().togglePlot(plot));
      item.setSelected(shown.stream().anyMatch(other -> other.name().equals(text)));
      plots.getItems().add(item);
    });
  }

  private static String times(double speed) {
    return Decimals.text(speed) + "×";
  }
}
