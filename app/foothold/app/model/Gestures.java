package foothold.app.model;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.content.editing.Draft;
import foothold.content.editing.Geometry;
import foothold.content.editing.Grid;
import foothold.content.editing.Literals;
import foothold.engine.entity.Placement;
import foothold.engine.problem.Decimals;
import foothold.technique.editing.Cell;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Works out what a press of the mouse has begun. {@code reach} is how near a grip it has to be. */
record Gestures(Editor editor, Draft before, Vector2 from, double reach) {
  /** A drag that is under way: what to call it, and the level if it ended at a point. */
  record Gesture(Function<Vector2, String> name, Function<Vector2, Draft> result) {
    Gesture(String name, Function<Vector2, Draft> result) {
      this(at -> name, result);
    }
  }

  Gesture begin() {
    char glyph = editor.glyph();
    return switch (editor.tool()) {
      case SELECT -> grip().map(this::dragging).orElseGet(this::selecting);
      case PAINT -> stroke("Painting", glyph);
      case ERASE -> stroke("Erasing", Grid.EMPTY);
      case RECTANGLE ->
        new Gesture(
            at -> "Painting a box of "
                + size(Box.holding(List.of(Cell.at(from).middle(), Cell.at(at).middle()))
                    .grown(0.5)),
            at -> before.painted(grid -> grid.rectangle(Cell.at(from), Cell.at(at), glyph)));
      case FILL ->
        new Gesture("Filling", at -> before.painted(grid -> grid.fill(Cell.at(at), glyph)));
      case START -> new Gesture("Moving the start", at -> before.startingAt(Cell.at(at)));
      case PLACE ->
        new Gesture(
            at -> "Placing " + editor.stamp().name() + ", " + size(placed(at)),
            at -> before.placing(editor.stamp(), placed(at)));
    };
  }

  private Gesture stroke(String name, char glyph) {
    return new Gesture(
        name,
        at -> editor
            .draft()
            .painted(grid -> grid.line(Cell.at(editor.pointer()), Cell.at(at), glyph)));
  }

  private Box placed(Vector2 at) {
    return at.minus(from).length() < reach
        ? editor.stamp().in(Cell.at(from))
        : Geometry.between(Geometry.snapped(from), Geometry.snapped(at));
  }

  Optional<Geometry.Grip> grip() {
    ToDoubleFunction<Geometry.Grip> distance = grip -> grip.at().minus(from).length();
    return editor.selection().stream()
        .flatMap(entity -> Geometry.grips(entity).stream())
        .filter(grip -> distance.applyAsDouble(grip) <= reach)
        .min(Comparator.comparingDouble(distance));
  }

  private Gesture dragging(Geometry.Grip grip) {
    return new Gesture(
        at -> "Dragging a point to " + Literals.pair(Geometry.snapped(at)),
        at -> at.equals(from)
            ? before
            : before.setting(editor.selected(), grip.drag().apply(at)));
  }

  /** The smallest entity under the mouse is picked, so that one inside a room can be reached. */
  private Gesture selecting() {
    List<Placement> all = before.entities();
    int index = IntStream.range(0, all.size())
        .filter(each -> all.get(each).box().grown(reach / 2).contains(from))
        .boxed()
        .min(Comparator.comparingDouble(
            each -> all.get(each).box().width() * all.get(each).box().height()))
        .orElse(Editor.NOTHING);
    editor.select(index);
    if (index == Editor.NOTHING) {
      return new Gesture("No entity is here. Paint or erase to change a tile.", at -> before);
    }
    UnaryOperator<Vector2> shift = at -> Geometry.snapped(at.minus(from));
    return new Gesture(
        at -> "Moving " + all.get(index).type().name() + " by " + Literals.pair(shift.apply(at)),
        at -> shift.apply(at).isZero()
            ? before
            : before.setting(index, Geometry.moved(all.get(index), shift.apply(at))));
  }

  private static String size(Box box) {
    return Decimals.text(box.width()) + " by " + Decimals.text(box.height());
  }
}
