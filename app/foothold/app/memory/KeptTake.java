package foothold.app.memory;

import foothold.content.homework.Attempt;
import java.io.File;
import java.util.ArrayList;
import java.util.List;

/**
 * A student's best attempt at a challenge, and the scene that it was made in.
 *
 * @param scene as {@link Memory#keyOf} gives it, or empty if it comes from format 1, which did not say
 * @param version the fingerprint of the scene's text
 */
public record KeptTake(String scene, String version, Attempt attempt) {
  /** An author who keeps editing a scene should not fill the settings with takes of old versions. */
  private static final int MOST_VERSIONS = 5;

  /** The takes with this one among them, unless a better one of the same version is there. */
  List<KeptTake> addedTo(List<KeptTake> takes) {
    List<KeptTake> versions = takes.stream().filter(this::isOfSameChallenge).toList();
    Attempt best = versions.stream()
        .filter(held -> held.version.equals(version))
        .map(KeptTake::attempt)
        .reduce(attempt, Attempt::orBetter);
    KeptTake kept = new KeptTake(scene, version, best);
    if (versions.contains(kept)) {
      return takes;
    }
    // A success in another version stays, since the file may be put back as it was.
    List<KeptTake> older = versions.stream()
        .filter(held -> held.attempt.met() && !held.version.equals(version))
        .toList();
    List<KeptTake> result = new ArrayList<>(takes);
    result.removeAll(versions);
    result.addAll(older.subList(Math.max(0, older.size() + 1 - MOST_VERSIONS), older.size()));
    result.add(kept);
    return List.copyOf(result);
  }

  private boolean isOfSameChallenge(KeptTake other) {
    return scene.equals(other.scene)
        && attempt.scene().equals(other.attempt.scene())
        && attempt.title().equals(other.attempt.title());
  }

  /** Whether it may belong to a scene. It does if that is the very file, or the same text after its folder was moved. */
  public boolean mayBeOf(String key, String fingerprint) {
    return scene.equals(key)
        || scene.isEmpty()
        || (version.equals(fingerprint) && !new File(scene).exists());
  }
}
