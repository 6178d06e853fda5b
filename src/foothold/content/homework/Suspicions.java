package foothold.content.homework;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Compares the hand-ins of a class with one another. What it finds changes no mark: the instructor decides. */
final class Suspicions {
  private final List<Sender> senders;

  /** Who pressed what, for each challenge's number and keys. */
  private final Map<String, List<Submission>> byKeys = new TreeMap<>();

  private final Map<String, List<Submission>> byName = new TreeMap<>();

  Suspicions(List<Submission> rows) {
    List<Submission> handIns = rows.stream().filter(Submission::isReadable).toList();
    senders =
        rows.stream().map(Submission::sender).filter(Sender::isKnown).distinct().toList();
    for (Submission each : handIns) {
      byName
          .computeIfAbsent(Sender.plain(each.name()), none -> new ArrayList<>())
          .add(each);
      for (int index = 0; index < each.results().size(); index++) {
        if (!each.results().get(index).keys().isEmpty()) {
          byKeys.computeIfAbsent(keys(each, index), none -> new ArrayList<>()).add(each);
        }
      }
    }
  }

  private static String keys(Submission row, int challenge) {
    return challenge + " " + row.results().get(challenge).keys();
  }

  /** The other students who pressed just the same keys on just the same ticks. */
  List<String> withSameKeys(Submission row, int challenge) {
    return byKeys.getOrDefault(keys(row, challenge), List.of()).stream()
        .filter(other -> !other.student().equals(row.student()))
        .map(other -> other.name().equals(row.name()) && other.sender().isKnown()
            ? other.sender().label()
            : other.name())
        .distinct()
        .toList();
  }

  /** Says so if this looks like one student's file in another's folder. Otherwise it is empty. */
  String wrongOwner(Submission row) {
    if (!row.isReadable()) {
      return "";
    }
    for (Submission other : byName.getOrDefault(Sender.plain(row.name()), List.of())) {
      boolean namesakes = row.sender().is(row.name()) && other.sender().is(other.name());
      if (!other.source().equals(row.source()) && !namesakes) {
        return "The same name is in " + other.path() + ", so one may be another student's file.";
      }
    }
    if (row.sender().hasName() && !row.sender().mayBe(row.name())) {
      for (Sender sender : senders) {
        if (!sender.id().equals(row.sender().id()) && sender.is(row.name())) {
          return "The name in it is that of another student, " + sender.label() + ".";
        }
      }
    }
    return "";
  }
}
