package foothold.app.timeline;

import atlantafx.base.theme.Styles;
import foothold.app.desk.Bench;
import foothold.app.desk.Desk;
import foothold.app.desk.Reader;
import foothold.app.desk.ViewOptions;
import foothold.app.look.Changes;
import foothold.app.look.Palette;
import foothold.app.look.Surface;
import foothold.app.look.Widgets;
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
  private final Desk desk;
  private final Surface chart = new Surface();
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
  public TimelinePane(Desk desk, Supplier<Input> keys) {
    this.desk = desk;
    play = Widgets.iconButton(
        "play",
        Feather.PAUSE,
        "Play or pause (P)",
        () -> desk.session().setPlaying(!desk.session().isPlaying()));
    play.setGraphic(playIcon);
    ViewOptions.SPEEDS.forEach(value -> speed
        .getItems()
        .add(
            Widgets.item(new MenuItem(), times(value), () -> desk.bench().view().setSpeed(value))));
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
                    () -> desk.session().restart()),
                Widgets.iconButton(
                    "step-back",
                    Feather.CHEVRON_LEFT,
                    "One tick back (,)",
                    () -> desk.session().stepBack()),
                play,
                Widgets.iconButton(
                    "step-on",
                    Feather.CHEVRON_RIGHT,
                    "One tick on (.)",
                    () -> desk.session().stepOn(keys.get())),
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
    desk.session().setPlaying(false);
    desk.reader().toggle(Reader.Tab.TICK);
  }

  private void scrub(MouseEvent event) {
    Session session = desk.session();
    session.setPlaying(false);
    session.seek(
        TimeScale.of(session, chart.size().x()).tickAt(chart.pointer(event).x()));
    if (event.getClickCount() > 1) {
      desk.reader().show(Reader.Tab.TICK);
    }
  }

  public void refresh(Palette palette) {
    Widgets.setShown(parting, !Widgets.isNarrow(this));
    Bench bench = desk.bench();
    Session session = bench.session();
    Widgets.setShown(this, session.hasTime());
    if (!session.hasTime()) {
      return;
    }
    playIcon.setIconCode(session.isPlaying() ? Feather.PAUSE : Feather.PLAY);
    speed.setText(times(bench.view().speed()));
    clock.setText("tick " + session.cursor() + " of " + session.end());
    if (plotMenu.in(bench, bench.view().plots())) {
      fillPlotMenu(bench);
    }
    Chart drawing = new Chart(bench, palette, getScene().getHeight() / chart.magnification());
    chart.setMinHeight(drawing.height() * chart.magnification());
    // Magnified for a projector, the chart gives way before it crowds the stage.
    Widgets.setShown(
        chart, chart.magnification() == 1 || chart.getMinHeight() < getScene().getHeight() / 4);
    if (picture.in(
        session.histories(),
        session.take(),
        session.cursor(),
        session.end(),
        bench.view().plots(),
        bench.view().overlays(),
        chart.size(),
        palette)) {
      OptionalInt parted = bench.prediction().isOpen()
          ? OptionalInt.empty()
          : Parting.firstTick(session.histories());
      parting.setText(parted.isPresent() ? "◆ paths part on tick " + parted.getAsInt() : "");
      drawing.paint(chart, parted);
    }
  }

  private void fillPlotMenu(Bench bench) {
    Schema schema = bench.session().scene().subject().schema();
    List<Series> shown = bench.view().plots();
    Map<String, Series> offered = new LinkedHashMap<>();
    bench.session().scene().show().plots().forEach(plot -> offered.put(plot.name(), plot));
    for (Field<?> field : schema.fields()) {
      if (field.type() != Type.TEXT && field.name().startsWith("player.")) {
        offered.putIfAbsent(
            field.name(), Series.of(Formula.ofAnyType(field.name(), Place.of("plot"), schema)));
      }
    }
    plots.getItems().clear();
    offered.forEach((text, plot) -> {
      CheckMenuItem item =
          Widgets.item(new CheckMenuItem(), text, () -> bench.view().togglePlot(plot));
      item.setSelected(shown.stream().anyMatch(other -> other.name().equals(text)));
      plots.getItems().add(item);
    });
  }

  private static String times(double speed) {
    return Decimals.text(speed) + "×";
  }
}
