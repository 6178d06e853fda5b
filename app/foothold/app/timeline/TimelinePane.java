package foothold.app.timeline;

import atlantafx.base.theme.Styles;
import foothold.app.look.Bind;
import foothold.app.look.ResizableCanvas;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.model.ViewOptions;
import foothold.app.stage.controls.Legend;
import foothold.app.viewmodel.ChartState;
import foothold.app.viewmodel.TimelineViewModel;
import foothold.engine.problem.Decimals;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The transport buttons, and the chart that is dragged to scrub. */
public final class TimelinePane extends VBox {
  private static final int LONG_STEP = 10;

  private final TimelineViewModel model;
  private final ResizableCanvas chart = new ResizableCanvas();
  private final WrappingRow key;

  public TimelinePane(TimelineViewModel model) {
    this.model = model;
    chart.setId("chart");
    chart.setCursor(Cursor.H_RESIZE);
    chart.setFocusTraversable(true);
    chart.setAccessibleRole(AccessibleRole.SLIDER);
    chart.setAccessibleText(
        "The timeline. The left and right arrows move by a tick, or by ten with Shift.");
    chart.setOnMousePressed(this::scrub);
    chart.setOnMouseDragged(this::scrub);
    chart.setOnKeyPressed(this::step);
    chart.show(model.chart, state -> new Chart(state).paint(chart));
    Bind.follow(chart, model.chart.map(state -> new Chart(state).heights()), chart::setHeights);
    VBox.setVgrow(chart, Priority.ALWAYS);
    Label parting = Bind.textIfAny(Widgets.label("", "parting"), model.parting);
    parting.setId("parting");
    key = new WrappingRow(10, parting, new Legend("timeline-legend", model.legend));
    getChildren().addAll(transport(), chart, key);
    getStyleClass().add("timeline");
    Bind.shown(this, model.isShown);
  }

  /** The parts that an exported picture can include. */
  public List<Region> chartAndLegend() {
    return isVisible() ? List.of(chart, key) : List.of();
  }

  private Node transport() {
    FontIcon playIcon = new FontIcon(Feather.PAUSE);
    Button play =
        Widgets.iconButton("play", Feather.PAUSE, "Play or pause (P)", model::playOrPause);
    play.setGraphic(playIcon);
    Bind.follow(
        play,
        model.isPlaying,
        playing -> playIcon.setIconCode(playing ? Feather.PAUSE : Feather.PLAY));
    MenuButton speed = Bind.text(
        Widgets.unsqueezed(Widgets.menu("speed", "", Styles.FLAT, "compact")),
        model.speed.map(TimelinePane::times));
    speed.setAccessibleText("Speed of play");
    ViewOptions.SPEEDS.forEach(value -> speed
        .getItems()
        .add(Widgets.item(new MenuItem(), times(value), () -> model.setSpeed(value))));
    Label clock = Bind.text(Widgets.unsqueezed(Widgets.label("", "clock")), model.clock);
    clock.setId("clock");
    MenuButton plots = Widgets.unsqueezed(Widgets.menu("plots", "Plot", Styles.FLAT, "compact"));
    Widgets.fillWhenOpened(
        plots,
        () -> model.plotsOnOffer().entrySet().stream()
            .map(plot -> Widgets.checkItem(
                plot.getKey().name(), plot.getValue(), () -> model.togglePlot(plot.getKey())))
            .toList());
    return Widgets.styled(
        Widgets.row(
            Widgets.iconButton("restart", Feather.SKIP_BACK, "Start again (R)", model::restart),
            Widgets.iconButton(
                "step-back", Feather.CHEVRON_LEFT, "One tick back (,)", model::stepBack),
            play,
            Widgets.iconButton("step-on", Feather.CHEVRON_RIGHT, "One tick on (.)", model::stepOn),
            speed,
            clock,
            Widgets.spacer(),
            Widgets.explained(
                Widgets.button(
                    "why", "Why?", model::explain, Styles.FLAT, Styles.ACCENT, "compact"),
                "The contacts, timers and decisions of this tick (T)"),
            plots),
        "transport");
  }

  private void scrub(MouseEvent event) {
    model.pauseAt(TimeScale.of(model.chart.getValue(), chart.size().x())
        .tickAt(chart.pointer(event).x()));
    if (event.getClickCount() == 2 && event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
      model.explain();
    }
  }

  private void step(KeyEvent event) {
    ChartState state = model.chart.getValue();
    int stride = event.isShiftDown() ? LONG_STEP : 1;
    switch (event.getCode()) {
      case LEFT -> model.pauseAt(state.cursor() - stride);
      case RIGHT -> model.pauseAt(state.cursor() + stride);
      case HOME -> model.pauseAt(0);
      case END -> model.pauseAt(state.end());
      default -> {
        return;
      }
    }
    event.consume();
  }

  private static String times(double speed) {
    return Decimals.text(speed) + "×";
  }
}
