package foothold.simulation;

import foothold.body.Step;
import foothold.camera.Camera;
import foothold.controller.ControllerKind;
import foothold.entity.Entity;
import foothold.event.News;
import foothold.expression.Field;
import foothold.expression.Schema;
import foothold.geometry.Vec;
import foothold.input.Controls;
import foothold.input.Input;
import foothold.loop.GameLoop;
import foothold.particle.Burst;
import foothold.player.Player;
import foothold.player.Pose;
import foothold.save.Loading;
import foothold.save.Save;
import foothold.save.SaveSlot;
import foothold.scene.Level;
import foothold.trace.Trace;
import foothold.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;

/** A level being played: its game, the loop that steps it, and the save that can replace it. */
final class LevelSimulation implements Simulation, Level.Cast {
  private final Level level;
  private final ControllerKind controller;
  private final List<Field<Level.Cast>> fields;
  private final GameLoop loop = new GameLoop();
  private final SaveSlot slot = new SaveSlot();
  private Game game;
  private Trace trace;
  private List<Burst> bursts = List.of();
  private Vec drawn = Vec.ZERO;
  private int tick;

  LevelSimulation(Level level, ControllerKind controller, Step start) {
    this.level = level;
    this.controller = controller;
    fields = level.fields();
    trace = start.trace();
    game = build(level.saved(), start);
    game.begin(this::read, start);
    draw(start.tuning());
  }

  private Game build(Save save, Step step) {
    Loading ledger = new Loading(save);
    Game built = new Game(level, new Schema(fields), controller, ledger, step.tuning());
    slot.noteLoaded(save, ledger.skipped(), step.trace());
    return built;
  }

  @Override
  public void step(Input input, Step step) {
    tick++;
    trace = step.trace();
    bursts = new ArrayList<>();
    loop.run(input, step, this::update);
    draw(step.tuning());
  }

  private void update(Controls controls, Step step) {
    boolean wasDead = !game.player.life().isAlive();
    game.update(this::read, controls, step);
    step.news()
        .all(News.Puff.class)
        .forEach(puff -> bursts.add(new Burst(puff, tick, bursts.size(), step.tuning())));
    saveOrLoad(wasDead && game.player.life().isAlive(), step);
  }

  // region save-or-load
  /** This comes between two steps, when nothing is half done. */
  private void saveOrLoad(boolean revived, Step step) {
    Save held = slot.held();
    if (revived && held != null) {
      Player earlier = game.player;
      game = build(held, step);
      game.player.countFrom(earlier);
      game.begin(this::read, step);
    } else if (!step.news().all(News.SaveAsked.class).isEmpty()
        && game.player.life().isAlive()) {
      slot.write(game.save(), step.tuning(), step.trace());
    }
  }
  // endregion

  private void draw(Tuning tuning) {
    Vec feet = game.player.body().feet();
    drawn = loop.drawnAt(feet.minus(game.player.moved()), feet, tuning);
    if (trace.isOn()) {
      Pose.of(game.player).draw(trace);
    }
    game.player.draw(trace);
    slot.draw(trace);
  }

  private double read(int slotNumber) {
    return fields.get(slotNumber).reader().applyAsDouble(this);
  }

  @Override
  public Row row() {
    return new Row(fields, this);
  }

  @Override
  public Frame frame() {
    return new Frame(
        Pose.of(game.player).standingAt(drawn),
        game.entities.props(),
        game.world.passThrough().faces(),
        game.camera.view(),
        game.camera.shake(),
        bursts,
        trace);
  }

  @Override
  public Save save() {
    return game.save();
  }

  @Override
  public int tick() {
    return tick;
  }

  @Override
  public Player player() {
    return game.player;
  }

  @Override
  public Camera camera() {
    return game.camera;
  }

  @Override
  public List<Burst> bursts() {
    return bursts;
  }

  @Override
  public GameLoop loop() {
    return loop;
  }

  @Override
  public SaveSlot slot() {
    return slot;
  }

  @Override
  public Vec drawn() {
    return drawn;
  }

  @Override
  public Entity entity(int number) {
    return game.entities.get(number);
  }
}
