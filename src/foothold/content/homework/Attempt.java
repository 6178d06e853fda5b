package foothold.content.homework;

import foothold.content.files.Change;
import foothold.engine.input.InputWriter;
import foothold.engine.problem.Spelling;
import foothold.engine.scene.Challenge;
import foothold.engine.scene.Edit;
import foothold.engine.scene.Lane;
import foothold.engine.scene.Patch;
import foothold.engine.scene.Take;
import java.util.List;
import java.util.stream.Stream;

/**
 * A student's take of one challenge. It holds what they did, and nothing about the level.
 *
 * @param scene the name of the scene's file, without its folder
 * @param met what the student's own window said, which marking never trusts
 */
public record Attempt(
    String scene, String title, boolean met, int ticks, String inputs, List<Change> changes) {
  public static Attempt of(
      Challenge challenge, Lane lane, Take take, List<Patch> patches, int ticks, boolean met) {
    return new Attempt(
        sceneName(challenge),
        challenge.title(),
        met,
        ticks,
        challenge.ownInputs() ? InputWriter.write(take.inputs(), ticks) : "",
        Stream.concat(
                take.edits().stream()
                    .filter(edit -> edit.reaches(lane))
                    .map(edit -> Change.of(new Edit(edit.tick(), null, edit.setting()))),
                patches.stream().limit(challenge.tiles() + 1L).map(Change::of))
            .toList());
  }

  static String sceneName(Challenge challenge) {
    return challenge.place().file().replaceFirst(".*[/\\\\]", "");
  }

  /** Folders get renamed on the way to a student and back, so they play no part. */
  public boolean isOf(Challenge challenge) {
    return tidied(title).equals(tidied(challenge.title()))
        && tidied(scene).equalsIgnoreCase(tidied(sceneName(challenge)));
  }

  private static String tidied(String words) {
    return Spelling.composed(words.replaceAll("[\\s\\p{Z}]+", " ")).strip();
  }

  /** Success beats a miss, and a quick success a slow one. Otherwise the later one, which is this, wins. */
  public Attempt orBetter(Attempt earlier) {
    return earlier.met && (!met || earlier.ticks < ticks) ? earlier : this;
  }
}
