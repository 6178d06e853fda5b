package foothold.api;

/** Decides how much of a platform's velocity is passed to whatever stands on it. */
public interface RideRule {
  Vector2 carry(Vector2 platform);
}
