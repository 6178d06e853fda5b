package foothold.content.homework;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import foothold.content.files.JsonFile;
import foothold.engine.exercise.Exercise;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import foothold.engine.scene.Challenge;
import java.util.List;
import java.util.Optional;

/**
 * The one file that a student hands in.
 *
 * @param saved when it was written, as in {@code 2026-03-01T09:30:00Z}, or empty if it does not say
 * @param answers the code for each exercise. Files from before there were exercises have none
 */
public record HandIn(
    int format,
    String name,
    @JsonSetter(nulls = Nulls.AS_EMPTY) String saved,
    List<Attempt> attempts,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<Answer> answers) {
  private static final int FORMAT = 1;

  /** A student's Java file, and the id of the exercise that it answers. */
  public record Answer(String exercise, String code) {}

  public static String write(
      String name, String saved, List<Attempt> attempts, List<Answer> answers) {
    return JsonFile.write(new HandIn(FORMAT, name, saved, attempts, answers));
  }

  /** Whether a text is meant as a hand-in, sound or not. The settings file is the only thing like one. */
  public static boolean looksLike(String text) {
    return text.stripLeading().startsWith("{")
        && text.contains("\"format\"")
        && !text.contains("\"bookmark\"");
  }

  public static HandIn read(String file, String text) {
    if (!looksLike(text)) {
      throw notOne(file);
    }
    return JsonFile.read(file, text, HandIn.class, FORMAT, "a hand-in");
  }

  static BadInput notOne(String file) {
    return new BadInput(
        Place.of(file),
        "this is not a hand-in; did the student mean the .json file that the Hand in button saves?");
  }

  public Optional<Answer> answerTo(Exercise exercise) {
    return answers.stream()
        .filter(each -> each.exercise().equals(exercise.id()))
        .findFirst();
  }

  public Optional<Attempt> attemptAt(Challenge challenge) {
    return attempts.stream().filter(each -> each.isOf(challenge)).findFirst();
  }
}
