package foothold.content.files;

import foothold.engine.catalog.Catalog;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.scene.Edit;
import foothold.engine.scene.Patch;
import foothold.engine.tuning.Tunable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A slider's move as plain text, so that it can be kept without its scene.
 *
 * @param lane the name of one lane, or empty for all
 */
public record Change(int tick, String lane, String key, String value) {
  public static Change of(Edit edit) {
    return new Change(
        edit.tick(),
        Objects.requireNonNullElse(edit.lane(), ""),
        edit.setting().tunable().key(),
        edit.setting().exactly());
  }

  /** A change to the map is kept in the same form. */
  public static Change of(Patch patch) {
    return new Change(
        0,
        "",
        "tile " + patch.column() + " " + patch.row(),
        String.valueOf(patch.tile().glyph()));
  }

  public Optional<Patch> asPatch() {
    Matcher cell = Pattern.compile("tile (\\d{1,7}) (\\d{1,7})").matcher(key);
    return Catalog.TILES.stream()
        .filter(tile -> cell.matches() && value.equals(String.valueOf(tile.glyph())))
        .findFirst()
        .map(tile ->
            new Patch(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)), tile));
  }

  /** Empty if it is none of {@code known}, or its value will not do. */
  public Optional<Edit> among(List<Tunable<?>> known) {
    try {
      return Optional.of(new Edit(
          Math.max(0, tick),
          lane.isEmpty() ? null : lane,
          Typed.assignment(key + "=" + value, known, Place.of(key))));
    } catch (BadInput unusable) {
      return Optional.empty();
    }
  }
}
