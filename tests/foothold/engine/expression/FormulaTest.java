package foothold.engine.expression;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Place;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaTest {
  private static final Schema SCHEMA = new Schema(List.of(
      Field.number("a.x", "", owner -> 0),
      Field.flag("a.on", "", owner -> true),
      Field.word("a.state", "", List.of("air", "ground"), owner -> "")));

  private static double value(String text) {
    double[] values = {3, 1, 1};
    return Formula.ofAnyType(text, Place.of("test"), SCHEMA).number(slot -> values[slot]);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "1 + 2 * 3; 7",
        "(1 + 2) * 3; 9",
        "10 - 4 - 3; 3",
        "12 / 3 / 2; 2",
        "7 % 4; 3",
        "-2 * -a.x; 6",
        "1e2 + .5; 100.5",
        "abs(-2) + min(4, 5, 1) + max(1, 2) + hypot(3, 4); 10",
        "A.On ? 1.0 : -1.0; 1",
        "false ? 1 : false ? 2 : 3; 3",
        "true or true and false; 1",
        "true ^ true or true; 1",
        "true ^ true and false; 1",
        "not false and false; 0",
        "not 1 > 2; 1",
        "true || false; 1",
        "true && !true; 0",
        "true | false & false; 1",
        "a.state == 'ground'; 1",
        "a.state != 'AIR'; 1",
        "(a.on ? 'air' : 'ground') == a.state; 0",
        "a.x >= 3 and a.x <= 3; 1"
      })
  void itFollowsPrecedence(String text, double expected) {
    assertEquals(expected, value(text), 1e-12);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "1 +",
        "(1",
        "1 2",
        "1 < 2 < 3",
        "a.on + 1",
        "not a.x",
        "a.x ? 1 : 2",
        "true ? 1 : false",
        "abs(1, 2)",
        "min(1)",
        "sqrt(4)",
        "'open",
        "1e999",
        "a.state == air",
        "a.getClass()",
        "a.class"
      })
  void nonsenseIsRefusedBeforeItRuns(String text) {
    assertThrows(BadInput.class, () -> value(text));
  }

  @Test
  void deepNestingIsRefusedAndDoesNotOverflow() {
    assertThrows(BadInput.class, () -> value("(".repeat(100_000) + "1"));
  }
}
