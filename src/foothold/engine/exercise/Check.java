package foothold.engine.exercise;

import foothold.engine.expression.Formula;
import foothold.engine.scene.Expectation;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Scene;
import java.util.List;

/**
 * One scene under one tuning, and what a student's class has to do in it.
 *
 * @param name the scene's title, and the tuning
 * @param scene has one lane, with the tuning in it
 * @param matched the fields that must be as they are with the built-in technique, on every tick
 * @param within how far from that they may be
 * @param why what to tell a student whose run differs
 */
public record Check(
    String name,
    Scene scene,
    List<Formula> matched,
    double within,
    String why,
    List<Expectation> expectations) {
  public Lane lane() {
    return scene.lanes().get(0);
  }
}
