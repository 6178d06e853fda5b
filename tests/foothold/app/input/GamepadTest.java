package foothold.app.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.api.Vector2;
import foothold.engine.input.Button;
import foothold.engine.input.Input;
import java.util.Set;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class GamepadTest {
  private static Pad.Reading sticks(double leftX, double leftY, double rightX, double rightY) {
    return new Pad.Reading(Set.of(), new Vector2(leftX, leftY), new Vector2(rightX, rightY));
  }

  @Test
  void aRestingStickDoesNothingAndAHalfPushIsAWalk() {
    assertEquals(Input.NONE, new Sticks().next(sticks(0.2, -0.2, 0.1, 0)));
    Input half = new Sticks().next(sticks(0.575, 0, 0, 0));
    assertEquals(new Vector2(0.5, 0), half.stick());
    assertTrue(half.holds(Button.RIGHT));
    assertEquals(new Vector2(-1, 0), new Sticks().next(sticks(-0.95, 0, 0, 0)).stick());
  }

  @Test
  void theRightStickThrowsOnceWhenLetGoAndWhereItWasAimed() {
    Sticks sticks = new Sticks();
    assertFalse(sticks.next(sticks(0, 0, 0.75, -0.5)).holds(Button.GRAPPLE));
    assertFalse(sticks.next(sticks(0, 0, 0.1, -0.45)).holds(Button.GRAPPLE));
    Input thrown = sticks.next(sticks(0, 0, -0.1, 0.1));
    assertTrue(thrown.holds(Button.GRAPPLE));
    assertEquals(new Vector2(0.75, -0.5), thrown.aim());
    assertEquals(Input.NONE, sticks.next(sticks(0, 0, 0, 0)));
  }

  @Test
  void aLibraryThatWillNotLoadLeavesTheKeyboard() {
    InputSource inputSource = new InputSource(SdlPad.orNone(() -> {
      throw new UnsatisfiedLinkError("a test");
    }));
    inputSource.keyboard().press(KeyCode.D);
    assertFalse(inputSource.poll());
    assertEquals(Input.of(Button.RIGHT), inputSource.next());
  }
}
