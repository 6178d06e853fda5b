package foothold.body.kinematic;

import foothold.body.Body;
import foothold.body.Contact;
import foothold.body.Contacts;
import foothold.body.Ground;
import foothold.body.Step;
import foothold.body.Survey;
import foothold.geometry.Box;
import foothold.geometry.Lists;
import foothold.geometry.Side;
import foothold.geometry.Vec;
import foothold.trace.SourceRef;
import foothold.trace.Trace;
import foothold.tuning.Tuning;
import foothold.world.Collider;
import foothold.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A box that goes exactly where it is told, as far as the chosen resolver lets it. */
public final class KinematicBody implements Body {
  private final World world;
  private final LooseBlocks blocks;
  private Tuning tuning = Tuning.STANDARD;
  private Vec feet = Vec.ZERO;
  private Vec size = Vec.ZERO;
  private Box box = Box.standingOn(feet, size);
  private Contacts contacts = Contacts.NONE;
  private Set<Integer> ignored = Set.of();
  private final Predicate<Collider> counts = this::counts;
  private Vec knock = Vec.ZERO;
  private boolean crushed;
  private Work work = new Work(0, 0);

  public KinematicBody(World world) {
    this.world = world;
    this.blocks = new LooseBlocks(world);
  }

  // region move
  /** Goes with the platforms, and takes its own step. Returns what blocked that step. */
  public Outcome move(Vec carry, Vec own, Step step) {
    Box start = box;
    Neighbours near = neighbours().makingRoomBy(blocks, step);
    Survey survey = new Survey(tuning.chosen(Variants.FOOTING));
    Passage passage = new Passage(start, isGrounded(), near, survey, step);
    tuning.chosen(Variants.ORDER).move(passage, carry, own);
    stand(passage.box().feet(), size);
    crushed = Shove.crushes(start, passage.box(), near);

    // A step can start on a ledge and end past it, so the ground is felt for afresh.
    Outcome outcome = passage.ownStep();
    List<Contact> touching = Lists.only(
        Lists.joined(passage.pushedBy(), outcome.contacts()),
        contact -> contact.side() != Side.BOTTOM);
    boolean rose =
        own.y() < 0 && outcome.box().bottom() < passage.beforeOwnStep().bottom();
    if (!rose || outcome.landed()) {
      touching = Lists.joined(touching, underfoot(near, survey, step.trace()));
    }
    contacts = new Contacts(touching).orWedged(own.y() >= 0).orPinched();

    work = new Work(near.tested().size(), survey.questions());
    if (step.trace().isOn()) {
      new KinematicPicture(box, near, step.trace())
          .draw(passage.beforeOwnStep().moved(own), isGrounded());
    }
    return outcome.restingOn(own.y() >= 0 ? contacts : Contacts.NONE);
  }
  // endregion

  /** Its box is asked for a dozen times a tick, and so is kept. */
  private void stand(Vec newFeet, Vec newSize) {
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

  private List<Contact> underfoot(Neighbours near, Survey survey, Trace trace) {
    List<Contact> found = new ArrayList<>(0);
    for (Ground ground : survey.under(box, Box.TOUCH, near.in(box), trace)) {
      if (ground.isWalkable(tuning)) {
        found.add(Contact.between(box, Side.BOTTOM, ground.normal(), ground.solid()));
      }
    }
    return found;
  }

  /** The knocks since this was last asked. The body has no velocity of its own to add them to. */
  public Vec takeKnock() {
    Vec taken = knock;
    knock = Vec.ZERO;
    return taken;
  }

  @Override
  public Vec knockToCome() {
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
  public void moveBlocks(double gravity, boolean present, Step step) {
    blocks.step(present ? box() : null, gravity, step);
  }

  @Override
  public void knockBlock(int id, Vec velocity) {
    blocks.knock(id, velocity);
  }

  @Override
  public void knock(Vec change) {
    knock = knock.plus(change);
  }

  @Override
  public void place(Vec newFeet, Vec newSize) {
    stand(newFeet, newSize);
    crushed = false;
    contacts = new Contacts(
        underfoot(neighbours(), new Survey(tuning.chosen(Variants.FOOTING)), Trace.OFF));
  }

  @Override
  public void resize(Vec newSize) {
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
  public Vec feet() {
    return feet;
  }

  @Override
  public Vec size() {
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
