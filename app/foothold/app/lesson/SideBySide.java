package foothold.app.lesson;

import foothold.app.look.Sheet;
import foothold.app.look.Widgets;
import foothold.app.viewmodel.LiveCodeViewModel;
import foothold.content.lesson.Quote;
import foothold.content.lesson.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import org.commonmark.node.Node;

/** Shows several implementations of one method together, two to a row, over the whole window. */
record SideBySide(Sheet sheet, LiveCodeViewModel live, Consumer<Target> follow) {
  private static final int COLUMNS = 2;

  /** A block and those straight after it, for as long as they quote regions of one name. */
  static List<Quote> runFrom(Node block, Map<Node, Quote> quotes) {
    List<Quote> run = new ArrayList<>();
    for (Node next = block; next != null; next = next.getNext()) {
      Quote quote = quotes.get(next);
      if (quote == null || (!run.isEmpty() && !region(quote).equals(region(run.get(0))))) {
        break;
      }
      run.add(quote);
    }
    return run;
  }

  private static String region(Quote quote) {
    return quote.code().source().region();
  }

  void show(List<Quote> quotes) {
    GridPane grid = Widgets.styled(new GridPane(), "side-by-side");
    for (int column = 0; column < COLUMNS; column++) {
      ColumnConstraints half = new ColumnConstraints();
      half.setPercentWidth(100.0 / COLUMNS);
      grid.getColumnConstraints().add(half);
    }
    for (int index = 0; index < quotes.size(); index++) {
      QuoteView view = new QuoteView(quotes.get(index), live, target -> {
        sheet.close();
        follow.accept(target);
      });
      grid.add(view, index % COLUMNS, index / COLUMNS);
    }
    sheet.showWide("Side by side", Widgets.scrolling("The versions, side by side", grid));
  }
}
