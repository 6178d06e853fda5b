package foothold.engine.particle;

// region particle
/** A few numbers that are changed in place. Speeds are in tiles a tick, and it is gone at no opacity. */
public final class Particle {
  public Kind kind = Kinds.DUST;
  public double x;
  public double y;
  public double vx;
  public double vy;
  public double gravity;
  public double scale;
  public double rotation;
  public double opacity;
  public double fade;

  public boolean isGone() {
    return opacity <= 1e-9;
  }
}
// endregion
