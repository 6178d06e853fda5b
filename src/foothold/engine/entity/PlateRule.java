package foothold.engine.entity;

/** Decides whether a plate is pressed, from the bodies that have just stepped on and off. */
@FunctionalInterface
public interface PlateRule {
  // region count
  PlateRule COUNT = (wasPressed, arrived, left, count) -> count > 0;
  // endregion

  boolean isPressed(boolean wasPressed, int arrived, int left, int count);
}
