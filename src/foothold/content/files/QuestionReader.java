package foothold.content.files;

import foothold.engine.scene.Question;
import foothold.engine.tuning.Range;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** Reads the prediction in a scene's {@code [show]} table. */
final class QuestionReader {
  static final List<String> KEYS = List.of("ask", "answer", "choices", "correct", "hide");

  private QuestionReader() {}

  static Question read(Table show) {
    List<String> choices = show.list("choices").stream().map(Value::expression).toList();
    show.find("choices").ifPresent(written -> {
      show.require("ask", "\"Who lands safely?\"");
      if (choices.size() < 2 || choices.size() > Question.MOST_CHOICES) {
        throw written.mistake("needs from 2 to " + Question.MOST_CHOICES
            + " options; did you mean something like [\"Yes\", \"No\"]?");
      }
    });
    return new Question(
        show.text("ask"),
        show.text("answer"),
        choices,
        correct(show, choices),
        hidden(show, choices));
  }

  private static OptionalInt correct(Table show, List<String> choices) {
    if (show.find("correct").isEmpty()) {
      return OptionalInt.empty();
    }
    show.require("choices", "[\"Yes\", \"No\"]");
    return OptionalInt.of(show.require("correct", "1").whole(new Range(1, choices.size())) - 1);
  }

  private static Set<Question.Giveaway> hidden(Table show, List<String> choices) {
    if (show.find("hide").isEmpty() && !choices.isEmpty()) {
      return EnumSet.allOf(Question.Giveaway.class);
    }
    Set<Question.Giveaway> hidden = EnumSet.noneOf(Question.Giveaway.class);
    for (Value name : show.list("hide")) {
      hidden.add(name.among(
          List.of(Question.Giveaway.values()), Question.Giveaway::word, "thing to hide"));
    }
    return hidden;
  }
}
