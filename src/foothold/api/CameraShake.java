package foothold.api;

/** Shakes the picture after a blow. Trauma runs from 0, which is calm, to 1. */
public interface CameraShake {
  /** Called first on every tick. {@code recovery} is the trauma that is lost in a second. */
  void recover(double recovery, double dt);

  /** Called for each blow, such as a hard landing. */
  void hit(double amount);

  /** How far to move the picture now. {@code size} is the most, at full trauma. */
  Vector2 offset(double size);

  double trauma();
}
