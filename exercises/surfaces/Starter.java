import foothold.api.*;
import java.util.*;

/** Standing on two surfaces. */
public class Starter implements SurfaceRule {
  /** There is a patch for each tile under the feet, and none in the air. */
  @Override
  public Surface underfoot(List<Surface.Patch> patches) {
    return Surface.NORMAL;
  }
}
