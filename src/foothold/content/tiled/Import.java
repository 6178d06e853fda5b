package foothold.content.tiled;

import foothold.api.Axis;
import foothold.api.Box;
import foothold.api.Vector2;
import foothold.content.editing.Grid;
import foothold.content.editing.Literals;
import foothold.content.files.SceneReader;
import foothold.content.files.TomlText;
import foothold.engine.catalog.Catalog;
import foothold.engine.entity.Key;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Decimals;
import foothold.engine.problem.Place;
import foothold.engine.scene.Level;
import foothold.engine.scene.Scene;
import foothold.engine.tuning.Quantity;
import foothold.engine.tuning.Tunable;
import foothold.engine.util.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A Tiled map as the {@code text} of a scene, with an account of how it was read. One cell becomes one tile. */
public record Import(
    TiledMap map, Report report, List<Guess> guesses, List<String> warnings, String text) {
  /** Room to jump in, above a map that has no edges of its own. */
  private static final int SKY = 4;

  /** A start marker that is taller than this many cells is taken to show how large the character is. */
  private static final double USUAL_HERO = 1.4;

  private static final List<String> SCALED =
      List.of("body.", "run.", "jump.", "fall.", "ladder.", "dash.");

  /** {@code chosen} overrules the guesses for some groups or layers, by name. */
  public static Import of(Path file, Map<String, Role> chosen) {
    TiledMap map = TiledMap.read(file);
    Readings readings = Guesser.read(map, chosen);
    Optional<Piece> startMark =
        StartMarks.choose(readings, List.copyOf(chosen.keySet()), map.warnings);
    Review.of(readings, map.findings);
    Box extent = extent(map, readings);
    LevelBuilder builder = new LevelBuilder(map, readings, extent);
    Optional<Box> marker =
        startMark.map(piece -> piece.whole().bounds().moved(extent.topLeft().times(-1)));
    double scale = Numbers.clamp(marker.map(Box::height).orElse(0.0) / USUAL_HERO, 1, 8);
    if (scale > 1) {
      map.warnings.add(
          "the start marker is " + Decimals.text(marker.orElseThrow().height(), 1)
              + " tiles tall, so the character and its moves are " + Decimals.text(scale, 1)
              + " times their usual size");
    }
    Vector2 start = marker.map(Box::feet).orElseGet(() -> chooseStart(map, builder));
    String text = text(map, builder, start, scale);
    // Whatever the scene reader would refuse is refused now, and no such file is written.
    SceneReader.parse(map.file() + " (as a scene)", text);
    return new Import(
        map,
        map.findings.report(map.warnings),
        readings.guesses(),
        List.copyOf(map.warnings),
        text);
  }

  private static Box extent(TiledMap map, Readings readings) {
    List<Vector2> reach = new ArrayList<>(
        map.isInfinite()
            ? List.of()
            : List.of(Vector2.ZERO, new Vector2(map.width(), map.height())));
    readings.eachPiece(map.layers, (piece, reading) -> {
      reach.addAll(piece.whole().corners());
      Box held = Box.holding(reach);
      reach.clear();
      reach.addAll(List.of(held.topLeft(), held.topLeft().plus(held.size())));
    });
    Box box = reach.isEmpty() ? new Box(0, 0, 16, 9) : Box.holding(reach);
    Vector2 corner =
        new Vector2(Math.rint(box.left()), Math.rint(box.top()) - (map.isInfinite() ? SKY : 0));
    Vector2 size = new Vector2(
        Math.max(1, Math.rint(box.right()) - corner.x()),
        Math.max(1, Math.rint(box.bottom()) - corner.y()));
    if (size.x() * size.y() > Level.MOST_TILES
        || Math.max(size.x(), size.y()) > Key.ANYWHERE.high()) {
      throw new BadInput(
          Place.of(map.file()),
          "its layers cover " + Decimals.text(size.x()) + " by " + Decimals.text(size.y())
              + " tiles, past the limit of " + Level.MOST_TILES + " in all or "
              + Decimals.text(Key.ANYWHERE.high())
              + " a side; did you mean to delete something far away?");
    }
    return Box.at(corner, size);
  }

  private static Vector2 chooseStart(TiledMap map, LevelBuilder builder) {
    Optional<Vector2> safe = SafeStart.in(
        SceneReader.parse(map.file() + " (as a scene)", text(map, builder, Vector2.ZERO, 1)));
    Vector2 start = safe.orElse(new Vector2(0.5, builder.canvas().grid().height() - 1));
    if (safe.isEmpty()) {
      builder.canvas().paint(Box.at(start.with(Axis.X, 0), new Vector2(3, 1)), '#');
    }
    map.warnings.add("no start is marked, so the player starts at " + Literals.pair(start)
        + (safe.isEmpty()
            ? ", on a ledge that was added for want of a safe floor"
            : ", where it is safe"));
    return start;
  }

  private static String text(TiledMap map, LevelBuilder builder, Vector2 start, double scale) {
    Grid grid = builder.canvas().grid();
    Vector2 view =
        new Vector2(Math.min(grid.width(), 24 * scale), Math.min(grid.height(), 13.5 * scale));
    return "format = 1\ntitle = " + TomlText.quoted(map.file().replaceFirst(".*[/\\\\]", ""))
        + "\nstart = " + Literals.pair(start) + "\n"
        + (scale > 1 ? "view = " + Literals.pair(view) + "\n" : "") + "\nmap = " + grid.toml()
        + "\n" + (scale > 1 ? tuning(scale) : "") + builder.tables();
  }

  private static String tuning(double scale) {
    StringBuilder table = new StringBuilder("\n[tuning]\n");
    for (Tunable<?> tunable : Catalog.tunables(Catalog.FEATURES)) {
      if (tunable instanceof Quantity quantity
          && quantity.link() == null
          && quantity.standard() != 0
          && quantity.unit().symbol().startsWith("tiles")
          && SCALED.stream().anyMatch(quantity.key()::startsWith)) {
        table
            .append(quantity.key())
            .append(" = ")
            .append(Decimals.text(quantity.nearest(quantity.standard() * scale).value(), 2))
            .append('\n');
      }
    }
    return table.toString();
  }

  public Scene scene() {
    return SceneReader.parse(map.file(), text);
  }
}
