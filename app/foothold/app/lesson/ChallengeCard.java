package foothold.app.lesson;

import atlantafx.base.theme.Styles;
import foothold.app.look.Bind;
import foothold.app.look.Widgets;
import foothold.app.model.Coursework;
import foothold.app.viewmodel.LessonViewModel;
import foothold.content.homework.Assignment;
import foothold.engine.problem.Decimals;
import foothold.engine.scene.Challenge;
import foothold.engine.tuning.Tunable;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A challenge, and how far the student has got with it. */
final class ChallengeCard extends VBox {
  private final Challenge challenge;

  ChallengeCard(LessonViewModel model, Assignment.Task task) {
    challenge = task.challenge();
    ObservableValue<Optional<Coursework.Progress>> progress = model.challenges.map(
        all -> all.stream().filter(each -> each.task().equals(task)).findFirst());
    ObservableValue<Coursework.Standing> standing = progress.map(
        found -> found.map(Coursework.Progress::standing).orElse(Coursework.Standing.OPEN));
    ObservableValue<Boolean> isSolved = standing.map(now -> now != Coursework.Standing.OPEN);

    FontIcon icon = new FontIcon(Feather.SQUARE);
    Bind.follow(
        this, isSolved, solved -> icon.setIconCode(solved ? Feather.CHECK_SQUARE : Feather.SQUARE));
    Label heading = Bind.text(Widgets.paragraph("", "card-heading"), standing.map(this::heading));
    heading.setGraphic(icon);
    heading.setId("challenge");
    Label remark = Bind.textIfAny(
        Widgets.paragraph("", "remark"),
        progress.map(found -> found.map(Coursework.Progress::remark).orElse("")));
    remark.setId("challenge-remark");
    Label hint = Widgets.paragraph(challenge.hint(), "hint");
    Widgets.setShown(hint, false);
    Button reveal = Widgets.button(
        "hint",
        "Hint",
        () -> Widgets.setShown(hint, !hint.isVisible()),
        Styles.FLAT,
        Styles.ACCENT,
        "tiny");
    Widgets.setShown(reveal, !challenge.hint().isEmpty());
    Button again = Widgets.button(
        "try-again", "Start over", () -> model.startOver(task), Styles.FLAT, Styles.ACCENT, "tiny");
    getChildren()
        .addAll(
            Widgets.row(heading, Widgets.spacer(), Bind.shown(again, isSolved), reveal),
            Widgets.paragraph(challenge.title()),
            Widgets.paragraph(rules(), "rules"),
            hint,
            remark);
    getStyleClass().addAll("card", "challenge");
    Bind.lit(this, standing.map(now -> now == Coursework.Standing.SOLVED));
  }

  private String heading(Coursework.Standing standing) {
    String word = switch (standing) {
      case OPEN -> "Challenge";
      case SOLVED -> "Solved";
      case SOLVED_EARLIER -> "Solved earlier";
    };
    return word
        + (challenge.points() == 1 ? "" : " · " + Decimals.text(challenge.points()) + " points");
  }

  private String rules() {
    String tunables =
        challenge.tunables().stream().map(Tunable::label).collect(Collectors.joining(", "));
    return (challenge.ownInputs() ? "You play. " : "")
        + (tunables.isEmpty() ? "Change no settings." : "Change only: " + tunables + ".")
        + (challenge.tiles() == 0
            ? ""
            : " Tiles that you may paint: " + challenge.tiles()
                + ". It is judged when you play on.");
  }
}
