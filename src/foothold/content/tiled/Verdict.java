package foothold.content.tiled;

import java.util.Optional;

/**
 * What some pieces are to become.
 *
 * @param loss is present if they are ignored although they may matter
 */
record Verdict(Role role, String why, Optional<Loss> loss) {
  static final Verdict FOLLOWED_ROUTE =
      new Verdict(Role.IGNORED, "it is the route of a moving platform");
  static final Verdict UNUSED_ROUTE = lost(Loss.ROUTE, "it marks a route");

  private static final String CHOSEN = "your choice";

  Verdict(Role role, String why) {
    this(role, why, Optional.empty());
  }

  static Verdict lost(Loss loss, String why) {
    return new Verdict(Role.IGNORED, why, Optional.of(loss));
  }

  static Verdict chosen(Role role) {
    return new Verdict(role, CHOSEN);
  }

  boolean isChosen() {
    return why.equals(CHOSEN);
  }

  boolean isRoute() {
    return equals(FOLLOWED_ROUTE) || equals(UNUSED_ROUTE);
  }

  boolean isGround() {
    return role == Role.SOLID || role == Role.ONE_WAY;
  }
}
