package foothold.app.lesson;

import foothold.app.look.KeyNames;
import foothold.app.look.Picker;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.LessonViewModel;
import foothold.content.tiled.Finding;
import foothold.content.tiled.Guess;
import foothold.content.tiled.Import;
import foothold.content.tiled.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Says what was dropped from a Tiled map or is doubtful, and then lets each guess be changed. */
record ImportReport(LessonViewModel model, Import result) {
  private static final int MOST_LISTED = 200;

  List<Node> blocks() {
    List<Node> blocks =
        new ArrayList<>(List.of(Widgets.paragraph(result.report().headline())));
    blocks.addAll(section("Dropped", result.report().dropped()));
    blocks.addAll(section("Doubtful", result.report().doubtful()));
    blocks.add(heading("How each part was read"));
    blocks.add(Widgets.paragraph(
        "Each part of the map was guessed from its names and properties. Change any that is wrong. "
            + KeyNames.command("S") + " saves the result as a scene.",
        "rules"));
    blocks.addAll(rows());
    return blocks;
  }

  private static Node heading(String text) {
    return Widgets.paragraph(text, "text-bold");
  }

  private static List<Node> section(String title, List<Finding> findings) {
    List<Node> blocks = new ArrayList<>(findings.isEmpty() ? List.of() : List.of(heading(title)));
    for (Finding finding : findings.stream().limit(MOST_LISTED).toList()) {
      VBox block = new VBox(Widgets.paragraph(finding.why(), "remark"));
      finding
          .summary()
          .forEach(part ->
              block.getChildren().add(Widgets.paragraph(part.count() + " × " + part.name())));
      blocks.add(block);
    }
    return blocks;
  }

  /** If there are too many to list, those that the report names are the last to be left off. */
  private List<Node> rows() {
    Set<String> named = Stream.concat(
            result.report().dropped().stream(), result.report().doubtful().stream())
        .flatMap(finding -> finding.summary().stream())
        .map(Finding.Part::name)
        .collect(Collectors.toSet());
    List<Guess> guesses = result.guesses();
    List<Node> rows = new ArrayList<>(IntStream.range(0, guesses.size())
        .boxed()
        .sorted(Comparator.comparing(index -> !named.contains(guesses.get(index).name())))
        .limit(MOST_LISTED)
        .sorted()
        .map(this::row)
        .toList());
    if (guesses.size() > MOST_LISTED) {
      rows.add(Widgets.paragraph(
          "Only " + MOST_LISTED + " of the " + guesses.size()
              + " parts are here. The command 'foothold import' lists them all.",
          "rules"));
    }
    return rows;
  }

  private Node row(int index) {
    Guess guess = result.guesses().get(index);
    Picker<Role> role = new Picker<>(
        "role-" + index,
        guess.name(),
        List.of(Role.values()),
        Role::word,
        picked -> model.readAs(guess.name(), picked));
    role.mirror(List.of(guess.role()));

    return Widgets.row(
        new VBox(
            Widgets.paragraph(guess.name()),
            Widgets.paragraph(guess.count() + ", " + guess.why(), "rules")),
        Widgets.spacer(),
        Widgets.styled(Widgets.unsqueezed(role), "role"));
  }
}
