package foothold.engine.entity;

import foothold.api.Box;
import foothold.api.Shape;
import foothold.api.Vector2;
import foothold.engine.world.Collider;
import foothold.technique.oneway.Openings;
import foothold.technique.platform.Motion;
import foothold.technique.slope.Contour;
import java.util.ArrayList;
import java.util.List;

/** Something that stays put. Unlike a tile, it can be any shape and sit anywhere. */
public final class SolidEntity implements Entity {
  public static final Key.Corners POINTS = new Key.Corners("points");
  public static final EntityType TYPE =
      new EntityType("solid", List.of(POINTS, Key.ALLOW_FROM), List.of(), null, SolidEntity::new);

  private final Box box;
  private final List<Collider> parts = new ArrayList<>();
  private final Prop prop;

  private SolidEntity(Placement placement, int number) {
    box = placement.box();
    List<Vector2> points = placement.get(POINTS);
    Openings openings = Openings.through(placement.get(Key.ALLOW_FROM));
    List<? extends Shape> pieces = points.isEmpty() ? List.of(box) : new Contour(points).pieces();
    for (Shape piece : pieces) {
      parts.add(new Collider(
          number, parts.size(), piece, Collider.Mobility.FIXED, Motion.NONE, openings));
    }
    prop = (points.isEmpty() ? Prop.of(Prop.Look.SLAB, box) : Prop.of(Prop.Look.ROCK, points))
        .enteredBy(openings);
  }

  @Override
  public Box box() {
    return box;
  }

  @Override
  public List<Collider> colliders() {
    return parts;
  }

  @Override
  public Prop prop() {
    return prop;
  }
}
