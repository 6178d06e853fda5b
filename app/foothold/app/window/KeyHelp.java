package foothold.app.window;

import atlantafx.base.theme.Styles;
import foothold.app.input.Bindings;
import foothold.app.look.FocusTrap;
import foothold.app.look.Widgets;
import foothold.app.look.WrappingRow;
import foothold.app.memory.Memory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The list of keys, over the whole window. Those that play can be clicked and changed. */
final class KeyHelp extends StackPane {
  private static final Map<foothold.engine.input.Button, String> DOES = Map.of(
      foothold.engine.input.Button.LEFT, "Run left",
      foothold.engine.input.Button.RIGHT, "Run right",
      foothold.engine.input.Button.UP, "Climb, swim or reel in",
      foothold.engine.input.Button.DOWN, "Down; with jump, drop through",
      foothold.engine.input.Button.JUMP, "Jump; hold for higher",
      foothold.engine.input.Button.DASH, "Dash",
      foothold.engine.input.Button.GRAPPLE, "Throw the hook, or click",
      foothold.engine.input.Button.USE, "Use a switch");

  private static final String INVITATION = "Click a key to change it.";

  private final Bindings bindings;
  private final List<Shortcut> shortcuts;
  private final GridPane playing = Widgets.styled(new GridPane(), "key-list");
  private final Label prompt = Widgets.label(INVITATION, "rules");
  private @Nullable Consumer<KeyCode> waiting;

  KeyHelp(List<Shortcut> shortcuts, Bindings bindings, Memory memory) {
    this.shortcuts = shortcuts;
    this.bindings = bindings;
    setId("key-help");
    getStyleClass().add("veil");
    setVisible(false);
    setOnMouseClicked(event -> setVisible(false));
    // Its hundred labels would slow the start, so they are made only when wanted.
    visibleProperty().subscribe((was, isShown) -> {
      getChildren().clear();
      stopWaiting();
      if (isShown) {
        addCard(memory);
      }
    });
    FocusTrap.set(this);
  }

  private void addCard(Memory memory) {
    fillPlaying();
    prompt.setId("rebind-prompt");
    CheckBox calm = new CheckBox("Reduced motion: the picture never shakes");
    calm.setId("reduced-motion");
    calm.setSelected(memory.preferences().reducedMotion());
    calm.setOnAction(event -> memory.prefer(now -> now.withReducedMotion(calm.isSelected())));
    Button reset = Widgets.button(
        "reset-keys",
        "Usual keys",
        () -> {
          bindings.reset();
          fillPlaying();
        },
        "compact");

    GridPane sandbox = Widgets.styled(new GridPane(), "key-list");
    GridPane more = Widgets.styled(new GridPane(), "key-list");
    Map<String, Shortcut> listed = new LinkedHashMap<>();
    shortcuts.forEach(shortcut -> listed.putIfAbsent(shortcut.keys(), shortcut));
    listed
        .values()
        .forEach(shortcut ->
            add(shortcut.whileEditing() ? more : sandbox, shortcut.keys(), shortcut.does()));
    add(more, "Arrows, Space", "In the editor: point, and click");
    add(sandbox, "Tab", "Go to the next control");
    add(sandbox, "Esc", "Back to the game");
    Button close =
        Widgets.button("close-help", "Close", () -> setVisible(false), Styles.ACCENT, "compact");
    Label gamepad = Widgets.label(
        "Gamepad: A jumps, X dashes, Y uses,\nand B throws. The right stick aims,\nand throws when let go.",
        "rules");
    WrappingRow lists = new WrappingRow(
        24,
        new VBox(
            4,
            Widgets.label("Playing", "step-title"),
            playing,
            Widgets.row(prompt, Widgets.spacer(), reset),
            gamepad),
        new VBox(Widgets.label("The sandbox", "step-title"), sandbox),
        new VBox(Widgets.label("Lessons and levels", "step-title"), more));
    lists.alignTops();
    VBox card = Widgets.styled(
        new VBox(Widgets.scrolling("The keys", lists), Widgets.row(calm, Widgets.spacer(), close)),
        "help-card");
    card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    card.setOnMouseClicked(MouseEvent::consume);
    getChildren().add(card);
    close.requestFocus();
  }

  private void fillPlaying() {
    playing.getChildren().clear();
    for (foothold.engine.input.Button button : foothold.engine.input.Button.values()) {
      int row = playing.getRowCount();
      List<KeyCode> keys = bindings.keysOf(button);
      for (int index = 0; index < keys.size(); index++) {
        int slot = index;
        Button cap = Widgets.button(
            "bind-" + button.word() + "-" + slot,
            Bindings.nameOf(keys.get(slot)),
            () -> {
              waiting = key -> bindings.bind(button, slot, key);
              prompt.setText("Press a key for " + button.word() + ".");
            },
            "compact");
        cap.setMaxWidth(Double.MAX_VALUE);
        cap.setAccessibleText(cap.getText() + ", for " + button.word());
        playing.addRow(row, cap);
      }
      playing.addRow(row, Widgets.label(DOES.getOrDefault(button, "")));
    }
  }

  /** Returns whether the key was wanted for a binding. */
  boolean offer(KeyEvent press) {
    KeyCode key = press.getCode();
    Consumer<KeyCode> bind = waiting;
    if (bind == null || key == KeyCode.ESCAPE) {
      return false;
    }
    if (Bindings.canBind(key)
        && shortcuts.stream().noneMatch(shortcut -> shortcut.answersTo(press))) {
      bind.accept(key);
      stopWaiting();
      fillPlaying();
    } else {
      prompt.setText(key.getName() + " is in use. Press another.");
    }
    return true;
  }

  private void stopWaiting() {
    waiting = null;
    prompt.setText(INVITATION);
  }

  private static void add(GridPane list, String keys, String does) {
    list.addRow(list.getRowCount(), Widgets.label(keys, "key"), Widgets.label(does));
  }
}
