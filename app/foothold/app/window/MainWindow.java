package foothold.app.window;

import foothold.app.editor.Editor;
import foothold.app.editor.EditorPane;
import foothold.app.editor.Toolbox;
import foothold.app.inspector.InspectorPane;
import foothold.app.inspector.PinnedStrip;
import foothold.app.lesson.ReadingPane;
import foothold.app.look.Changes;
import foothold.app.look.Host;
import foothold.app.look.KeyNames;
import foothold.app.look.Palette;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.Reader;
import foothold.app.stage.StagePane;
import foothold.app.timeline.TimelinePane;
import foothold.engine.simulation.Session;
import foothold.engine.simulation.Worker;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;

/** Puts the panes together. On each pulse it plays the ticks that are due, then has them all catch up. */
public final class MainWindow {
  private static final long TIDY_NANOSECONDS = 500_000_000;

  /** From this width on, there is room for larger type. */
  private static final double ROOMY = 1700;

  private static final double TALL = 1000;

  private final Stage window;
  private final AppModel model;
  private final Host host;
  private final TickClock clock = new TickClock();
  private final Sheet sheet = new Sheet();

  private final TopBar topBar;
  private final PresenterBar presenterBar;
  private final Banner banner;
  private final ReadingPane reading;
  private final StagePane stage;
  private final TimelinePane timeline;
  private final PinnedStrip pinned;
  private final InspectorPane inspector;
  private final Swap<EditorPane> middle;
  private final Swap<Toolbox> side;
  private final Changes mode = new Changes();
  private final Columns columns;
  private final KeyHelp help;
  private final Exporter exporter;
  private final LevelSaver saver;
  private final StackPane root;
  private boolean presenting;
  private long tidied;

  public MainWindow(Stage window, AppModel model, Worker worker, Host host) {
    this.window = window;
    this.model = model;
    this.host = host;
    saver = new LevelSaver(model, host, sheet);
    Runnable save = () -> model.attempt(saver::save);
    List<Shortcut> shortcuts = Shortcut.all(
        model, new Shortcut.Window(this::toggleHelp, this::togglePresenting, this::search, save));
    help = new KeyHelp(shortcuts, model);
    banner = new Banner(model);
    reading = new ReadingPane(model, host, sheet);
    stage = new StagePane(model, worker);
    timeline = new TimelinePane(model, model.inputSource()::next);
    pinned = new PinnedStrip(model);
    inspector = new InspectorPane(model, sheet);
    exporter = new Exporter(model, stage.picture(), sheet, worker.another());
    VBox.setVgrow(stage, Priority.ALWAYS);
    middle = new Swap<>(
        new VBox(stage, timeline, pinned),
        editor -> new EditorPane(model, editor, worker.another()));
    side = new Swap<>(inspector, editor -> new Toolbox(editor, sheet, save));
    columns = new Columns(reading, middle, side);
    VBox.setVgrow(columns, Priority.ALWAYS);
    topBar = new TopBar(model, new FileMenu(model, host, exporter, sheet, saver), windowButtons());
    presenterBar = new PresenterBar(model, this::togglePresenting);
    root = new StackPane(new VBox(topBar, presenterBar, banner, columns), help, sheet);

    javafx.scene.Scene scene = new javafx.scene.Scene(root);
    scene
        .getStylesheets()
        .add(Objects.requireNonNull(Palette.class.getResource("foothold.css")).toExternalForm());
    scene.addEventFilter(
        KeyEvent.ANY, new KeyRouter(model, help::offer, sheet::isVisible, shortcuts, this::escape));
    scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> model.history().endGesture());
    FileDrop.allow(scene, path -> model.attempt(() -> model.open(path)));
    window.setOnCloseRequest(event -> {
      event.consume();
      saver.beforeClosing(window::close);
    });
    window
        .focusedProperty()
        .addListener(
            (property, before, focused) -> model.inputSource().keyboard().releaseAll());
    window.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    window.setScene(scene);
    window.setTitle("Foothold");
    applyTheme();
    stage.takeFocus();
  }

  private List<Button> windowButtons() {
    return List.of(
        Widgets.explained(
            Widgets.button(
                "edit", "Edit", () -> model.attempt(model.drafting()::toggle), "compact"),
            "Edit the level, or play on (~)"),
        Widgets.button(
            "hand-in",
            "Hand in",
            () -> model.attempt(new HandInSheet(model, sheet, host)::show),
            "compact"),
        Widgets.explained(
            Widgets.button("present", "Present", this::togglePresenting, "compact"),
            "Full screen, in large type (" + KeyNames.either("F11", "P") + ")"),
        Widgets.iconButton(
            "search",
            Feather.SEARCH,
            "Search the chapters (" + KeyNames.command("F") + ")",
            this::search),
        Widgets.iconButton(
            "fold-lesson", Feather.BOOK_OPEN, "Show or hide the lesson", columns::toggleReading),
        Widgets.iconButton(
            "fold-inspector",
            Feather.SLIDERS,
            "Show or hide the sliders",
            () -> columns.toggleInspector(() -> model.reader().show(Reader.Tab.LESSON))),
        Widgets.iconButton(
            "theme",
            Feather.MOON,
            "Light or dark",
            () -> model.memory().prefer(now -> now.withDark(!now.dark()))),
        Widgets.iconButton("help", Feather.HELP_CIRCLE, "The keys (?)", this::toggleHelp));
  }

  public void pulse(long nanoseconds) {
    advance(nanoseconds);
    // A canvas that is drawn on while it cannot be seen saves up every stroke.
    if (canBeSeen()) {
      refresh();
    }
  }

  private boolean canBeSeen() {
    return window.isShowing() && !window.isIconified();
  }

  /** Plays the ticks that are due, without drawing them. */
  void advance(long nanoseconds) {
    tidied = tidied == 0 ? nanoseconds : tidied;
    if (Math.abs(nanoseconds - tidied) > TIDY_NANOSECONDS) {
      tidied = nanoseconds;
      model.tidy();
    }
    Session session = model.session();
    int due = clock.ticksDue(nanoseconds, model.sceneModel().view().speed());
    if (!canBeSeen()) {
      return;
    }
    if (model.inputSource().poll()
        && !sheet.isVisible()
        && model.drafting().editor().isEmpty()) {
      model.sceneModel().takeOver();
    }
    for (int tick = 0;
        tick < due && !session.isWaiting() && model.drafting().editor().isEmpty();
        tick++) {
      session.tick(model.inputSource().next());
    }
  }

  private void refresh() {
    applyTheme();
    if (!sheet.isVisible()) {
      saver.askAboutConflict();
    }
    if (!sheet.isVisible()) {
      model.review().takeQuestion().ifPresent(new ReviewSheet(model, sheet)::show);
    }
    Widgets.setOn(root, root.getWidth() >= ROOMY);
    Widgets.setShown(topBar, !presenting);
    Widgets.setShown(presenterBar, presenting);
    Optional<Editor> editor = model.drafting().editor();
    boolean hasCode = editor.isEmpty()
        && model.reader().step().filter(step -> !step.quotes().isEmpty()).isPresent();
    columns.follow(model.reader().tab(), hasCode, presenting && editor.isEmpty());
    topBar.refresh();
    presenterBar.refresh();
    banner.refresh();
    reading.refresh();
    side.follow(editor)
        .ifPresentOrElse(toolbox -> toolbox.refresh(Palette.of(model)), inspector::refresh);
    middle
        .follow(editor)
        .ifPresentOrElse(pane -> pane.refresh(Palette.of(model)), this::refreshStage);
    if (mode.in(editor)) {
      takeFocus();
    }
  }

  private void takeFocus() {
    middle
        .follow(model.drafting().editor())
        .ifPresentOrElse(EditorPane::takeFocus, stage::takeFocus);
  }

  private void refreshStage() {
    // In slow motion the ticks themselves are the point, so nothing is drawn between them.
    boolean gliding = model.session().isMoving() && model.sceneModel().view().speed() >= 1;
    pinned.refresh(presenting);
    stage.setCramped(presenting && root.getHeight() < TALL);
    timeline.refresh(Palette.of(model));
    stage.refresh(gliding ? clock.share() : 1, Palette.of(model));
    exporter.refresh();
  }

  /** Backs out of one thing at a time. */
  private void escape() {
    if (presenting && !help.isVisible() && !sheet.isVisible()) {
      if (model.reader().tab() == Reader.Tab.LESSON) {
        togglePresenting();
      }
      model.reader().show(Reader.Tab.LESSON);
    }
    help.setVisible(false);
    sheet.close();
    takeFocus();
  }

  private void search() {
    model.attempt(() -> new SearchSheet(model, sheet).show());
  }

  private void toggleHelp() {
    help.setVisible(!help.isVisible());
  }

  private void togglePresenting() {
    presenting = !presenting;
    model.reader().show(Reader.Tab.LESSON);
    root.pseudoClassStateChanged(PseudoClass.getPseudoClass("presenting"), presenting);
    window.setFullScreen(presenting);
    stage.takeFocus();
  }

  private void applyTheme() {
    Themes.apply(Palette.of(model));
  }
}
