package foothold.app.lesson;

import atlantafx.base.theme.Styles;
import foothold.app.look.Changes;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.content.homework.Assignment;
import foothold.engine.problem.Decimals;
import foothold.engine.scene.Challenge;
import foothold.engine.simulation.Judge;
import foothold.engine.simulation.Session;
import foothold.engine.tuning.Tunable;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A challenge, judged as the student works on it. */
final class ChallengeCard extends VBox {
  private final AppModel model;
  private final Assignment.Task task;
  private final Challenge challenge;
  private final Changes attempt = new Changes();
  private final Button again;
  private final Label heading = Widgets.label("", "card-heading");
  private final FontIcon icon = new FontIcon(Feather.SQUARE);
  private final Label remark = Widgets.paragraph("", "remark");

  ChallengeCard(AppModel model, Assignment.Task task) {
    this.model = model;
    this.task = task;
    challenge = task.challenge();
    again = Widgets.button(
        "try-again", "Start over", this::startOver, Styles.FLAT, Styles.ACCENT, "tiny");
    heading.setGraphic(icon);
    heading.setId("challenge");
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
    getChildren()
        .addAll(
            Widgets.row(heading, Widgets.spacer(), again, reveal),
            Widgets.paragraph(challenge.title()),
            Widgets.paragraph(rules(), "rules"),
            hint,
            remark);
    getStyleClass().addAll("card", "challenge");
  }

  private void startOver() {
    model.sceneModel().resetAll();
    model.session().watchDemo();
    model.coursework().forget(task);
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

  void refresh() {
    Session session = model.session();
    if (!attempt.in(
        session.take(),
        session.lanes(),
        session.isBusy(),
        model.memory().takes(),
        challenge.ownInputs() ? session.cursor() : 0)) {
      return;
    }
    Judge.Verdict verdict = model.coursework().judge(task, session);
    heading.setText((verdict.met() ? "Solved" : "Challenge")
        + (challenge.points() == 1 ? "" : " · " + Decimals.text(challenge.points()) + " points"));
    Widgets.setShown(again, verdict.met());
    icon.setIconCode(verdict.met() ? Feather.CHECK_SQUARE : Feather.SQUARE);
    Widgets.setOn(this, verdict.met());
    remark.setText(verdict.remark());
    Widgets.setShown(remark, !verdict.remark().isEmpty());
  }
}
