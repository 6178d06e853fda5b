package foothold.content.tiled;

import java.util.List;

/** What a user should look at first, after an import. */
public record Report(List<Finding> dropped, List<Finding> doubtful) {
  public String headline() {
    int lost = dropped.stream().mapToInt(Finding::count).sum();
    String losses = lost == 0
        ? "Nothing was dropped"
        : lost == 1 ? "1 tile or object was dropped" : lost + " tiles or objects were dropped";
    String doubts = doubtful.isEmpty()
        ? "nothing is in doubt"
        : doubtful.size() == 1 ? "there is 1 doubt" : "there are " + doubtful.size() + " doubts";
    return losses + ", and " + doubts + ".";
  }
}
