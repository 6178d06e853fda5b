package foothold.api;

/** Decides whether a pressure plate is pressed, from the bodies that step on and off it. */
public interface PlateRule {
  void steppedOn();

  void steppedOff();

  boolean isPressed();
}
