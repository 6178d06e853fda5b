package foothold.app.stage.art;

import foothold.api.Vector2;
import foothold.app.look.Palette;
import foothold.engine.player.Chain;
import foothold.technique.platform.Polyline;
import java.util.ArrayList;
import java.util.List;

/** The hook, and a chain of links from it to the player. */
public final class ChainArt {
  private static final double LINK = 0.24;
  private static final int PIECES_OF_SAG = 12;

  private ChainArt() {}

  public static void paint(Brush brush, Chain chain, Vector2 hand) {
    Palette palette = brush.palette();
    Polyline path = sagging(chain, hand);
    // Links are counted from the hook, so that they stay put as the chain is reeled.
    for (int link = 0; link * LINK < path.length(); link++) {
      Vector2 from = path.at(link * LINK);
      Vector2 to = path.at((link + 1) * LINK);
      brush.capsule(from, to, palette.chain(), brush.pixels(link % 2 == 0 ? 0.13 : 0.06) + 1);
      if (link % 2 == 0) {
        brush.capsule(from, to, palette.metal(), brush.pixels(0.07));
      }
    }
    Vector2 hook = chain.points().get(0);
    brush.disc(hook, brush.pixels(0.14) + 1.5, palette.outline());
    brush.disc(hook, brush.pixels(0.14), palette.gold());
  }

  /** Spare length hangs as a parabola, which is nearly what a chain does. */
  private static Polyline sagging(Chain chain, Vector2 hand) {
    List<Vector2> points = new ArrayList<>(chain.points());
    Vector2 last = points.get(points.size() - 1);
    double sag =
        Math.min(chain.slack() + 0.6, Math.sqrt(3 * hand.minus(last).length() * chain.slack() / 8));
    for (int piece = 1; piece <= PIECES_OF_SAG; piece++) {
      double share = (double) piece / PIECES_OF_SAG;
      points.add(last.toward(hand, share).plus(new Vector2(0, 4 * sag * share * (1 - share))));
    }
    return new Polyline(points);
  }
}
