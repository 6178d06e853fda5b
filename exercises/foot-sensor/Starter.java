import foothold.api.*;
import java.util.*;

/** A foot sensor that counts. */
public class Starter implements GroundSense {
  @Override
  public void begin() {}

  @Override
  public void end() {}

  /** The list holds the body's own contacts. This exercise does not use it. */
  @Override
  public boolean isGrounded(List<Contact> contacts) {
    return false;
  }
}
