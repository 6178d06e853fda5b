package foothold.engine.expression;

import static org.junit.jupiter.api.Assertions.assertEquals;

import foothold.engine.problem.Place;
import foothold.technique.wiring.Tree;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PrinterProperties {
  private static final Schema SCHEMA = new Schema(List.of(
      Field.number("a.x", "", owner -> 0),
      Field.flag("a.on", "", owner -> true),
      Field.word("a.state", "", List.of("air", "ground"), owner -> "")));

  @Property(seed = "4", tries = 2000)
  void aPrintedTreeParsesBackToTheSameValues(@ForAll long seed) {
    Random random = new Random(seed);
    Tree tree = random.nextBoolean() ? number(random, 4) : truth(random, 4);
    String text = Printer.text(tree);
    Term original = new Binder(new Source(text, Place.of("tree")), SCHEMA).bind(tree);
    Formula parsed = Formula.ofAnyType(text, Place.of("text"), SCHEMA);
    assertEquals(text, parsed.asRead());
    for (int trial = 0; trial < 8; trial++) {
      double[] values = {random.nextInt(9) - 4, random.nextInt(2), random.nextInt(2)};
      assertEquals(original.of(slot -> values[slot]), parsed.number(slot -> values[slot]), text);
    }
  }

  private static Tree number(Random random, int depth) {
    int next = depth - 1;
    return switch (random.nextInt(depth == 0 ? 2 : 8)) {
      case 0 ->
        new Tree.Numeral(random.nextBoolean() ? random.nextInt(5) : random.nextDouble() * 10, 0);
      case 1 -> new Tree.Name("a.x", 0);
      case 2 -> new Tree.Unary("-", number(random, next), 0);
      case 3 -> new Tree.Choice(truth(random, next), number(random, next), number(random, next), 0);
      case 4 ->
        new Tree.Call(
            oneOf(random, "min", "max", "hypot"),
            List.of(number(random, next), number(random, next)),
            0);
      default ->
        new Tree.Binary(
            oneOf(random, "+", "-", "*", "/", "%"), number(random, next), number(random, next), 0);
    };
  }

  private static Tree truth(Random random, int depth) {
    int next = depth - 1;
    return switch (random.nextInt(depth == 0 ? 3 : 9)) {
      case 0 -> new Tree.Truth(random.nextBoolean(), 0);
      case 1 -> new Tree.Name("a.on", 0);
      case 2 ->
        new Tree.Binary(
            "==",
            new Tree.Name("a.state", 0),
            new Tree.Quote(oneOf(random, "air", "ground"), 0),
            0);
      case 3 -> new Tree.Unary("not", truth(random, next), 0);
      case 4 -> new Tree.Choice(truth(random, next), truth(random, next), truth(random, next), 0);
      case 5 ->
        new Tree.Binary(
            oneOf(random, "<", "<=", ">", ">=", "==", "!="),
            number(random, next),
            number(random, next),
            0);
      default ->
        new Tree.Binary(
            oneOf(random, "and", "or", "^", "==", "!="),
            truth(random, next),
            truth(random, next),
            0);
    };
  }

  private static String oneOf(Random random, String... options) {
    return options[random.nextInt(options.length)];
  }
}
