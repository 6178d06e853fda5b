package foothold.app.window;

import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.app.model.Review;
import foothold.engine.problem.Decimals;
import foothold.engine.scene.Challenge;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;

/** Lists the takes in a student's hand-in, each with its mark and a button that plays it. */
record ReviewSheet(AppModel model, Sheet sheet) {
  private static final int MOST_WITHOUT_SCROLLING = 4;
  private static final double SCROLLING_HEIGHT = 380;

  void show(Review.Opened handIn) {
    VBox cards = Widgets.styled(new VBox(), "item");
    for (Review.Entry entry : handIn.entries()) {
      Challenge challenge = entry.task().challenge();
      String mark = Decimals.text(entry.result().met() ? challenge.points() : 0) + " of "
          + Decimals.text(challenge.points())
          + (entry.result().met() ? ". Solved." : ". " + entry.result().why());
      VBox words = new VBox(Widgets.paragraph(challenge.title()), Widgets.paragraph(mark, "rules"));
      HBox.setHgrow(words, Priority.ALWAYS);
      Button watch = sheet.answer(
          "watch-" + cards.getChildren().size(),
          "Watch",
          () -> model.review().watch(handIn, entry));
      watch.setAccessibleText("Watch " + challenge.title());
      cards.getChildren().add(Widgets.styled(Widgets.row(words, watch), "card"));
    }
    Region list = cards;
    if (handIn.entries().size() > MOST_WITHOUT_SCROLLING) {
      list = Widgets.scrolling("The takes", cards);
      list.setPrefHeight(SCROLLING_HEIGHT);
    }
    sheet.show("Hand-in of " + StringUtils.abbreviate(handIn.name(), 80), List.of(list));
  }
}
