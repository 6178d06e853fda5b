package foothold.app.viewmodel;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A slow function that remembers its last answer. */
public final class Memo<Q, R> {
  private final Function<Q, R> work;
  private @Nullable Q asked;
  private @Nullable R answer;

  public Memo(Function<Q, R> work) {
    this.work = work;
  }

  public R get(Q question) {
    if (answer == null || !question.equals(asked)) {
      asked = question;
      answer = work.apply(question);
    }
    return answer;
  }

  Optional<R> last() {
    return Optional.ofNullable(answer);
  }
}
