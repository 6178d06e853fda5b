package foothold.app.lesson;

import atlantafx.base.theme.Styles;
import foothold.app.look.Changes;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.content.lesson.Excerpt;
import foothold.content.lesson.LessonStep;
import foothold.content.lesson.Target;
import foothold.engine.problem.Place;
import foothold.engine.scene.Expectation;
import foothold.engine.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One step of the lesson, its challenges, and the buttons that turn the page. */
final class StepView extends VBox {
  private final AppModel model;
  private final Consumer<String> browser;
  private final SideBySide sideBySide;
  private final VBox page = Widgets.styled(new VBox(), "page");
  private final VBox challenges = Widgets.styled(new VBox(), "challenges");
  private final ScrollPane scroll = Widgets.scrolling(page);
  private final MenuButton contents = Widgets.menu("steps", "", Styles.FLAT, "compact");
  private final Button back;
  private final Button next;
  private final HBox footer;
  private final List<ChallengeCard> cards = new ArrayList<>();
  private final List<Region> spoilers = new ArrayList<>();
  private final Label predictFirst =
      Widgets.paragraph("Make your prediction, and play it to read on.", "rules");
  private final Changes text = new Changes();
  private final Changes scene = new Changes();
  private final Changes place = new Changes();

  StepView(AppModel model, Consumer<String> browser, Sheet sheet) {
    sideBySide = new SideBySide(sheet, this::follow);
    this.model = model;
    this.browser = browser;
    back = Widgets.button("back", "Back", () -> model.attempt(() -> model.turnPage(-1)), "compact");
    next = Widgets.button(
        "next", "Next", () -> model.attempt(() -> model.turnPage(1)), Styles.ACCENT, "compact");
    footer = Widgets.styled(
        Widgets.row(back, Widgets.spacer(), contents, Widgets.spacer(), next), "footer");
    scroll.setId("page");
    getChildren().addAll(scroll, challenges, footer);
  }

  void refresh() {
    Scene shown = model.session().scene();
    if (text.in(model.reader().step().isPresent() ? model.reader().step().get() : shown)) {
      spoilers.clear();
      model.reader().step().ifPresentOrElse(this::showStep, () -> showScene(shown));
      Widgets.setShown(footer, model.reader().step().isPresent());
      if (place.in(model.reader().step(), shown.place().file())) {
        scroll.setVvalue(0);
      }
    }
    if (scene.in(model.sceneModel())) {
      cards.clear();
      model.tasks().forEach(task -> cards.add(new ChallengeCard(model, task)));
      challenges.getChildren().setAll(cards);
      Widgets.setShown(challenges, !cards.isEmpty());
    }
    cards.forEach(ChallengeCard::refresh);
    boolean predicting = model.sceneModel().prediction().isOpen() && !spoilers.isEmpty();
    spoilers.forEach(block -> Widgets.setShown(block, !predicting));
    Widgets.setShown(predictFirst, predicting);
  }

  private void showStep(LessonStep step) {
    int index = model.reader().stepIndex();
    page.getChildren().setAll(title(step.title()));
    List<Region> blocks = new Prose(step, this::follow, sideBySide).blocks(step.blocks());
    page.getChildren().addAll(blocks);
    page.getChildren().add(predictFirst);
    spoilers.addAll(blocks.subList(step.setUpLength(), blocks.size()));
    long core = model.reader().steps().stream().filter(each -> !each.isDeeper()).count();
    long number = model.reader().steps().subList(0, index + 1).stream()
        .filter(each -> each.isDeeper() == step.isDeeper())
        .count();
    contents.setText(
        step.isDeeper()
            ? "Deeper " + number + " of " + (model.reader().steps().size() - core)
            : "Step " + number + " of " + core);
    contents.getItems().clear();
    for (LessonStep each : model.reader().steps()) {
      int target = contents.getItems().size();
      RadioMenuItem item = Widgets.item(
          new RadioMenuItem(), each.title(), () -> model.attempt(() -> model.goTo(target)));
      item.setSelected(target == index);
      contents.getItems().add(item);
    }
    back.setDisable(
        !model.reader().hasStep(index - 1) && model.reader().neighbour(-1).isEmpty());
    next.setDisable(
        !model.reader().hasStep(index + 1) && model.reader().neighbour(1).isEmpty());
    next.setText(model.reader().hasStep(index + 1) || next.isDisabled() ? "Next" : "Next chapter");
  }

  /** A scene with no lesson is described by its own claims. */
  private void showScene(Scene shown) {
    page.getChildren()
        .setAll(
            title(shown.title().isEmpty() ? "A scene" : shown.title()),
            Widgets.paragraph(
                "Edit the file in any editor. It reloads when you save it.", "rules"));
    model.importing().result().ifPresent(result -> {
      page.getChildren().remove(1);
      page.getChildren().addAll(new ImportReport(model, result).blocks());
    });
    shown.expectations().stream()
        .map(Expectation::why)
        .filter(why -> !why.isEmpty())
        .distinct()
        .forEach(why -> page.getChildren().add(Widgets.paragraph(why)));
  }

  private static Label title(String words) {
    Label title = Widgets.paragraph(words, "step-title");
    title.setId("step-title");
    return title;
  }

  private void follow(Target target) {
    if (target instanceof Target.SceneFile file) {
      model.attempt(() -> model.showScene(file.path()));
    } else if (target instanceof Target.Source source) {
      model.reader().read(source.source());
    } else if (target instanceof Target.Web web) {
      browser.accept(web.address());
    } else if (target instanceof Target.OtherChapter other) {
      model.attempt(() -> model.openChapter(other.folder(), other.anchor()));
    } else if (target instanceof Target.OwnFile file) {
      model.attempt(
          () -> model.reader().read(Excerpt.of(file, Place.of(file.path().toString()))));
    } else if (target instanceof Target.Dead dead) {
      model.attempt(() -> model.warn(dead.why().report()));
    }
  }
}
