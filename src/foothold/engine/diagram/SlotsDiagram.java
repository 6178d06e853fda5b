package foothold.engine.diagram;

import foothold.api.Box;
import foothold.api.Particle;
import foothold.api.ParticleStore;
import foothold.api.Vector2;
import foothold.engine.expression.Field;
import foothold.engine.particle.FountainSettings;
import foothold.engine.particle.ParticleSystem;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.SourceRef;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tunable;
import foothold.engine.tuning.Tuning;
import foothold.engine.tuning.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A real store of a few lettered particles, with a row for each tick. On each, the oldest dies and one is born. */
public final class SlotsDiagram implements Diagram {
  private static final Quantity COUNT = Quantity.of(
      "slots.count", "Particles", Unit.COUNT, 3, 9, 7, "How many are alive at once, up to 9.");
  private static final Quantity TICKS = Quantity.of(
      "slots.ticks", "Ticks played", Unit.COUNT, 0, 6, 4, "How many rows to show, up to 6.");
  private static final Box VIEW = new Box(0, 0, 11.5, 12);
  private static final Vector2 SLOT = new Vector2(0.92, 0.92);
  private static final double ROW = 1.45;

  /** The letter in each slot after each tick, and what that took. */
  private record History(List<List<Character>> rows, int moves, long made) {}

  @Override
  public String name() {
    return "slots";
  }

  @Override
  public Box view() {
    return VIEW;
  }

  @Override
  public List<Tunable<?>> tunables() {
    return List.of(TICKS, COUNT, ParticleSystem.STORE);
  }

  @Override
  public List<Field<Tuning>> fields() {
    return List.of(
        Field.number(
            "moves",
            "How many times a living particle changed slot.",
            tuning -> play(tuning).moves()),
        Field.number("made", "How many objects were made.", tuning ->
            (double) play(tuning).made()));
  }

  private static History play(Tuning tuning) {
    int count = (int) COUNT.slider().clamp(tuning.get(COUNT));
    ParticleStore store = tuning.chosen(ParticleSystem.STORE).get();
    IntStream.range(0, count).forEach(number -> add(store, number, number + 1));
    List<List<Character>> rows = new ArrayList<>(List.of(letters(store)));
    int moves = 0;
    for (int tick = 0; tick < TICKS.slider().clamp(tuning.get(TICKS)); tick++) {
      store.step();
      add(store, count + tick, count);
      List<Character> before = rows.get(tick);
      List<Character> after = letters(store);
      moves +=
          (int) after.stream().filter(letter -> hasMoved(letter, before, after)).count();
      rows.add(after);
    }
    return new History(rows, moves, store.made());
  }

  /** A particle at rest can carry its number in x. */
  private static void add(ParticleStore store, int number, int life) {
    Particle particle = store.add(FountainSettings.under(Tuning.STANDARD));
    particle.x = number;
    particle.opacity = life;
    particle.fade = 1;
  }

  private static List<Character> letters(ParticleStore store) {
    return IntStream.range(0, store.size())
        .mapToObj(slot -> (char) ('A' + (int) store.get(slot).x))
        .toList();
  }

  private static boolean hasMoved(Character letter, List<Character> before, List<Character> after) {
    return before.contains(letter) && before.indexOf(letter) != after.indexOf(letter);
  }

  @Override
  public void draw(Tuning tuning, Trace trace) {
    Sketch sketch = new Sketch(trace);
    History history = play(tuning);
    for (int tick = 0; tick < history.rows().size(); tick++) {
      List<Character> row = history.rows().get(tick);
      List<Character> before = history.rows().get(Math.max(0, tick - 1));
      sketch.caption(Ink.PLAIN, place(tick, -1).plus(new Vector2(-0.3, 0)), "tick {}", tick);
      for (int slot = 0; slot < row.size(); slot++) {
        Character letter = row.get(slot);
        boolean moved = hasMoved(letter, before, row);
        sketch.box(
            moved ? Ink.BAD : before.contains(letter) ? Ink.FAINT : Ink.GOOD,
            Box.around(place(tick, slot), SLOT));
        sketch.caption(Ink.PLAIN, place(tick, slot), "{}", letter);
        if (moved) {
          Vector2 edge = new Vector2(0, SLOT.y() / 2);
          sketch.add(new Mark.Arrow(
              Ink.BAD,
              place(tick - 1, before.indexOf(letter)).plus(edge),
              place(tick, slot).minus(edge)));
        }
      }
    }
    sketch.caption(
        Ink.PLAIN,
        new Vector2(VIEW.middle().x(), 1),
        tuning.get(ParticleSystem.STORE).label());
    trace.because(
        SourceRef.in(tuning.chosen(ParticleSystem.STORE).get().getClass(), ""),
        "{} moves, and {} objects made",
        history.moves(),
        history.made());
  }

  private static Vector2 place(int tick, int slot) {
    return new Vector2(2.6 + slot, 2.3 + tick * ROW);
  }
}
