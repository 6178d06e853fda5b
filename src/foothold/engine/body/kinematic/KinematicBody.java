package foothold.engine.body.kinematic;

import foothold.api.Box;
import foothold.api.Contact;
import foothold.api.Ground;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.body.BlockPusher;
import foothold.engine.body.Body;
import foothold.engine.body.Contacts;
import foothold.engine.body.GroundProbe;
import foothold.engine.body.Slopes;
import foothold.engine.body.TickContext;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tuning;
import foothold.engine.util.Lists;
import foothold.engine.world.Collider;
import foothold.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A box that goes exactly where it is told, as far as the chosen resolver lets it. */
public final class KinematicBody implements Body {
  private final World world;
  private final LooseBlocks blocks;
  private Tuning tuning = Tuning.STANDARD;
  private Vector2 feet = Vector2.ZERO;
  private Vector2 size = Vector2.ZERO;
  private Box box = Box.standingOn(feet, size);
  private Contacts contacts = Contacts.NONE;
  private Set<Integer> ignored = Set.of();
  private final Predicate<Collider> counts = this::counts;
  private Vector2 knock = Vector2.ZERO;
  private boolean crushed;
  private Work work = new Work(0, 0);

  private final boolean pushesBlocks;

  public KinematicBody(World world) {
    this(world, true);
  }

  private KinematicBody(World world, boolean pushesBlocks) {
    this.world = world;
    this.blocks = new LooseBlocks(world);
    this.pushesBlocks = pushesBlocks;
  }

  /** An enemy moves after the player, so a block that it pushed could end up inside the player. */
  public static KinematicBody forEnemy(World world) {
    return new KinematicBody(world, false);
  }

  // region move
  /** Goes with the platforms, and takes its own step. Returns what blocked that step. */
  public Outcome move(Vector2 carry, Vector2 own, TickContext context) {
    Box start = box;
    Neighbours near = pushesBlocks ? neighbours().makingRoomBy(blocks, context) : neighbours();
    GroundProbe probe = new GroundProbe(tuning.chosen(Variants.FOOTING));
    RidingBox rider = new RidingBox(start, isGrounded(), near, probe, context);
    tuning.chosen(Variants.ORDER).move(rider, carry, own);
    Optional<Box> end = PlatformPush.unlessCrushed(start, rider.box(), near);
    crushed = end.isEmpty();
    stand(end.orElse(rider.box()).feet(), size);

    // A step can start on a ledge and end past it, so the ground is felt for afresh.
    Outcome outcome = rider.ownStep();
    List<Contact> touching = Lists.only(
        Lists.joined(rider.pushedBy(), outcome.contacts()),
        contact -> contact.side() != Side.BOTTOM);
    boolean rose = own.y() < 0 && outcome.box().bottom() < rider.beforeOwnStep().bottom();
    if (!rose || outcome.landed()) {
      touching = Lists.joined(touching, underfoot(near, probe, context.trace()));
    }
    contacts = new Contacts(touching).orWedged(own.y() >= 0).orPinched();

    work = new Work(near.tested().size(), probe.questions());
    if (context.trace().isOn()) {
      new KinematicPicture(box, near, tuning.chosen(Variants.ONE_WAY), context.trace())
          .draw(rider.beforeOwnStep().moved(own), isGrounded());
    }
    return outcome.restingOn(own.y() >= 0 ? contacts : Contacts.NONE);
  }
  // endregion

  /** Its box is asked for a dozen times a tick, and so is kept. */
  private void stand(Vector2 newFeet, Vector2 newSize) {
    feet = newFeet;
    size = newSize;
    box = Box.standingOn(feet, size);
  }

  private boolean counts(Collider collider) {
    return ignored.isEmpty() || !ignored.contains(collider.id());
  }

  private Neighbours neighbours() {
    return new Neighbours(world, List.of(), counts);
  }

  private List<Contact> underfoot(Neighbours near, GroundProbe probe, Trace trace) {
    List<Contact> found = new ArrayList<>(0);
    for (Ground ground : probe.under(box, Box.TOUCH, near.in(box), trace)) {
      if (Slopes.isWalkable(ground, tuning)) {
        found.add(Contact.between(box, Side.BOTTOM, ground.normal(), ground.solid()));
      }
    }
    return found;
  }

  /** The knocks since this was last asked. The body has no velocity of its own to add them to. */
  public Vector2 takeKnock() {
    Vector2 taken = knock;
    knock = Vector2.ZERO;
    return taken;
  }

  @Override
  public Vector2 knockToCome() {
    return knock;
  }

  @Override
  public SourceRef senses() {
    return SourceRef.in(KinematicBody.class, "move");
  }

  public LooseBlocks blocks() {
    return blocks;
  }

  @Override
  public void tune(Tuning newTuning) {
    tuning = newTuning;
  }

  @Override
  public BlockPusher blockPusher() {
    return blocks.pusher();
  }

  @Override
  public void moveBlocks(double gravity, boolean present, TickContext context) {
    blocks.step(present ? box() : null, gravity, context);
  }

  @Override
  public void knockBlock(int id, Vector2 velocity) {
    blocks.knock(id, velocity);
  }

  @Override
  public void knock(Vector2 change) {
    knock = knock.plus(change);
  }

  @Override
  public void place(Vector2 newFeet, Vector2 newSize) {
    stand(newFeet, newSize);
    crushed = false;
    contacts = new Contacts(
        underfoot(neighbours(), new GroundProbe(tuning.chosen(Variants.FOOTING)), Trace.OFF));
  }

  @Override
  public void resize(Vector2 newSize) {
    stand(feet, newSize);
  }

  @Override
  public Box box() {
    return box;
  }

  @Override
  public void ignore(Set<Integer> colliders) {
    ignored = colliders;
  }

  @Override
  public Vector2 feet() {
    return feet;
  }

  @Override
  public Vector2 size() {
    return size;
  }

  @Override
  public Contacts contacts() {
    return contacts;
  }

  @Override
  public boolean isCrushed() {
    return crushed;
  }

  @Override
  public Work work() {
    return work;
  }
}
