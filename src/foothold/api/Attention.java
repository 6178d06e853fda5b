package foothold.api;

/** Decides whether something that asks to be seen, such as an opening door, needs the camera to go to it. */
public interface Attention {
  /** {@code safe} is the view without a tenth at each edge. */
  boolean isOffScreen(Box area, Box safe);
}
