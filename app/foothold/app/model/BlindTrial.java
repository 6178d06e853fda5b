package foothold.app.model;

import foothold.engine.scene.Lane;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/** A scene's lanes, shuffled and lettered, until the guesses are in. */
public final class BlindTrial {
  private final List<Lane> lanes = new ArrayList<>();
  private final Map<String, String> identities = new HashMap<>();
  private final Map<String, String> guesses = new HashMap<>();
  private final List<String> candidates;
  private boolean revealed;

  BlindTrial(List<Lane> originals, Random random) {
    candidates = originals.stream().map(lane -> Captions.of(lane, originals)).toList();
    List<Lane> shuffled = new ArrayList<>(originals);
    Collections.shuffle(shuffled, random);
    for (Lane lane : shuffled) {
      String letter = Character.toString('A' + lanes.size());
      lanes.add(lane.named(letter));
      identities.put(letter, Captions.of(lane, originals));
    }
  }

  public List<Lane> lanes() {
    return List.copyOf(lanes);
  }

  /** What the lanes are really called, in the scene's order. */
  public List<String> candidates() {
    return candidates;
  }

  String identity(Lane lane) {
    return Objects.requireNonNull(identities.get(lane.name()));
  }

  public void guess(Lane lane, String candidate) {
    guesses.put(lane.name(), candidate);
  }

  public long rightGuesses() {
    return lanes.stream()
        .filter(lane -> identity(lane).equals(guesses.get(lane.name())))
        .count();
  }

  public void reveal() {
    revealed = true;
  }

  public boolean isRevealed() {
    return revealed;
  }
}
