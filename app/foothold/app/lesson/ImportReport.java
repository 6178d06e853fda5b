package foothold.app.lesson;

import foothold.app.look.KeyNames;
import foothold.app.look.Picker;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.LessonViewModel;
import foothold.content.tiled.Guess;
import foothold.content.tiled.Import;
import foothold.content.tiled.Role;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Says how each layer of a Tiled map was read, and lets each guess be changed. */
record ImportReport(LessonViewModel model, Import result) {
  private static final int MOST_LISTED = 200;

  List<Node> blocks() {
    List<Node> blocks = new ArrayList<>(List.of(Widgets.paragraph(
        "Each part of the map was guessed from its names and properties. Change any that is wrong. "
            + KeyNames.command("S") + " saves the result as a scene.",
        "rules")));
    result
        .warnings()
        .forEach(warning -> blocks.add(Widgets.paragraph(
            Character.toUpperCase(warning.charAt(0)) + warning.substring(1) + ".", "remark")));
    result.guesses().stream().limit(MOST_LISTED).forEach(guess -> blocks.add(row(guess)));
    return blocks;
  }

  private Node row(Guess guess) {
    Picker<Role> role = new Picker<>(
        "role-" + result.guesses().indexOf(guess),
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
