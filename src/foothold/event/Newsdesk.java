package foothold.event;

import java.util.ArrayList;
import java.util.List;

/** Collects the news of one tick. */
public final class Newsdesk {
  private final List<News> news = new ArrayList<>();

  public void tell(News item) {
    news.add(item);
  }

  public <T extends News> List<T> all(Class<T> kind) {
    return news.isEmpty()
        ? List.of()
        : news.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
