package foothold.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import foothold.app.model.Reader;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tab reaches every control, which comes into view and has a name for a screen reader. */
class KeyboardOnlyTest extends WindowFixture {
  private void assertUsable(Node area) {
    List<Node> controls = Focus.controlsIn(area);
    assertFalse(controls.isEmpty());
    assertEquals(
        List.of(),
        controls.stream().filter(control -> Focus.nameOf(control).isBlank()).toList(),
        "no name");
    Set<Node> unreached = new LinkedHashSet<>(controls);
    List<Node> outOfSight = new ArrayList<>();
    interact(() -> {
      for (int press = 0; press < 2 * controls.size() + 10; press++) {
        Event.fireEvent(
            window.getScene().getFocusOwner(),
            new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false));
        window.getScene().getRoot().layout();
        Node focused = window.getScene().getFocusOwner();
        unreached.remove(focused);
        if (!focused
            .localToScene(focused.getLayoutBounds())
            .intersects(0, 0, window.getWidth(), window.getHeight())) {
          outOfSight.add(focused);
        }
      }
    });
    assertEquals(Set.of(), unreached, "not reached by Tab");
    assertEquals(List.of(), outOfSight, "not scrolled into view");
  }

  private void assertUsable() {
    redraw();
    assertUsable(window.getScene().getRoot());
  }

  private void fire(String id) {
    act(lookup(id).<ButtonBase>query()::fire);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "3, 1", "4, 1", "7, 1", "11, 2", "13, 0"})
  void aStep(String chapter, int step) {
    openChapter(chapter);
    act(() -> model.goTo(step));
    assertUsable();
  }

  @Test
  void allSettingsAndTheOtherTabs() {
    openChapter("4");
    fire("#all-settings");
    fire("#all-overlays");
    act(() -> model.session().seek(40));
    act(() -> model.reader().show(Reader.Tab.TICK));
    assertUsable();
    fire("#why-source-0");
    assertUsable();
  }

  @Test
  void theEditor() {
    openChapter("11");
    fire("#edit");
    act(() -> model.drafting().editor().orElseThrow().select(0));
    assertUsable();
  }

  @Test
  void presenting() {
    openChapter("13");
    fire("#present");
    assertUsable();
  }

  @ParameterizedTest
  @ValueSource(strings = {"#help", "#search", "#hand-in"})
  void aCardOverTheWindow(String button) {
    openChapter("4");
    fire(button);
    redraw();
    assertUsable(lookup(".veil").match(Node::isVisible).query());
  }
}
