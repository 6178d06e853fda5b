package foothold.app.window;

import foothold.app.input.Keyboard;
import foothold.app.model.AppModel;
import foothold.app.stage.controls.Lanes;
import foothold.engine.input.Button;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.GenericStyledArea;

/** Sees every key before any control does. Otherwise a slider would eat the arrows, and a button Space. */
record KeyRouter(
    AppModel model,
    Predicate<KeyEvent> rebind,
    BooleanSupplier asking,
    List<Shortcut> shortcuts,
    Runnable escape)
    implements EventHandler<KeyEvent> {
  @Override
  public void handle(KeyEvent event) {
    Keyboard keyboard = model.inputSource().keyboard();
    boolean editing = model.drafting().editor().isPresent();
    boolean pressed = event.getEventType().equals(KeyEvent.KEY_PRESSED);
    if (event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
      keyboard.release(event.getCode());
    }
    // Each press of an arrow on a slider would otherwise be a step to undo.
    if (pressed
        && !event.getCode().isArrowKey()
        && !(editing && event.getCode() == KeyCode.SPACE)) {
      model.history().endGesture();
    }
    if (pressed && rebind.test(event)) {
      event.consume();
    } else if (pressed && event.getCode() == KeyCode.ESCAPE) {
      escape.run();
    } else if (asking.getAsBoolean()
        || event.getTarget() instanceof TextInputControl
        || (event.getTarget() instanceof GenericStyledArea<?, ?, ?> area && area.isEditable())) {
      return;
    } else if (!editing
        && keyboard.bindings().buttonOf(event.getCode()).isPresent()
        && !event.isShortcutDown()
        && !event.isAltDown()
        && !controlWants(event)) {
      event.consume();
      if (pressed && keyboard.press(event.getCode())) {
        model.sceneModel().takeOver();
        if (keyboard.bindings().keysOf(Button.GRAPPLE).contains(event.getCode())) {
          model.inputSource().stopAiming();
        }
      }
    } else {
      shortcuts.stream()
          .filter(
              shortcut -> shortcut.matches().test(event) && (shortcut.whileEditing() || !editing))
          .findFirst()
          .ifPresent(shortcut -> {
            event.consume();
            shortcut.action().run();
          });
    }
  }

  /** A control that was reached by Tab keeps the arrows and Space, until Escape. A clicked one does not. */
  private static boolean controlWants(KeyEvent event) {
    return event.getTarget() instanceof Node control
        && control.isFocusVisible()
        && !(control instanceof Lanes)
        && (event.getCode().isArrowKey() || event.getCode() == KeyCode.SPACE);
  }
}
