package foothold.app.window;

import atlantafx.base.theme.Styles;
import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.model.AppModel;
import foothold.content.lesson.Search;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Searches the open book as one types. Enter opens the first step found. */
final class SearchSheet {
  private static final int MOST_HITS = 30;

  private final AppModel model;
  private final Sheet sheet;
  private final Search search;
  private final VBox results = new VBox();

  SearchSheet(AppModel model, Sheet sheet) {
    this.model = model;
    this.sheet = sheet;
    search = new Search(model.reader().book());
  }

  void show() {
    TextField query = new TextField();
    query.setId("sheet-text");
    query.setAccessibleText("Words to search for");
    query.setPromptText("coyote, tunnelling, dead zone…");
    query.textProperty().addListener((property, before, now) -> list(now));
    query.setOnAction(
        event -> search.find(query.getText()).stream().findFirst().ifPresent(this::open));
    sheet.show(
        "Search the chapters",
        List.of(query, Widgets.styled(Widgets.scrolling("What was found", results), "results")));
  }

  private void list(String query) {
    results.getChildren().clear();
    for (Search.Hit hit : search.find(query).stream().limit(MOST_HITS).toList()) {
      Button button = Widgets.button(
          "hit-" + results.getChildren().size(), "", () -> open(hit), Styles.FLAT, "hit");
      button.setGraphic(new VBox(
          Widgets.label(hit.chapter().title() + " · " + hit.title(), "strong"),
          Widgets.label(hit.excerpt(), "rules")));
      button.setAccessibleText(hit.chapter().title() + ", " + hit.title());
      button.setMinWidth(0);
      button.setMaxWidth(Double.MAX_VALUE);
      results.getChildren().add(button);
    }
    if (results.getChildren().isEmpty() && !query.isBlank()) {
      results.getChildren().add(Widgets.label("No step has all of those words.", "rules"));
    }
  }

  private void open(Search.Hit hit) {
    sheet.close();
    model.attempt(() -> model.open(model.reader().book(), hit.chapter(), hit.step()));
  }
}
