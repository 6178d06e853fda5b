package foothold.engine.expression;

import foothold.engine.problem.BadInput;
import foothold.engine.problem.Names;
import foothold.engine.problem.Spelling;
import foothold.technique.wiring.Tree;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;

/** Checks a tree's names and types against a schema, and turns it into code to call on each tick. */
final class Binder {
  private static final List<String> FUNCTIONS = List.of("abs", "min", "max", "hypot");

  private final Source source;
  private final Schema schema;
  private final Set<Integer> slotsRead = new LinkedHashSet<>();

  Binder(Source source, Schema schema) {
    this.source = source;
    this.schema = schema;
  }

  List<Integer> slotsRead() {
    return List.copyOf(slotsRead);
  }

  Term bind(Tree tree, Type wanted) {
    Term term = bind(tree);
    if (term.type() == wanted) {
      return term;
    }
    String advice = switch (wanted) {
      case BOOLEAN -> "did you mean to compare it, with == or > for example?";
      case NUMBER ->
        term.type() == Type.BOOLEAN
            ? "did you mean (... ? 1 : 0), or two comparisons joined by 'and'?"
            : "did you mean to leave out the quotes?";
      case TEXT -> "did you mean a word in single quotes?";
    };
    throw source.mistake(
        tree.offset(),
        "this is " + term.type().description() + " where " + wanted.description() + " is needed; "
            + advice);
  }

  Term bind(Tree tree) {
    if (tree instanceof Tree.Numeral numeral) {
      if (Double.isInfinite(numeral.value())) {
        throw source.mistake(tree.offset(), "this number is too large to be finite");
      }
      return Term.number(values -> numeral.value());
    } else if (tree instanceof Tree.Truth truth) {
      return Term.flag(values -> truth.value());
    } else if (tree instanceof Tree.Quote quote) {
      return new Term(Type.TEXT, List.of(Spelling.fold(quote.text())), values -> 0);
    } else if (tree instanceof Tree.Name name) {
      return field(name);
    } else if (tree instanceof Tree.Unary unary) {
      return unary(unary);
    } else if (tree instanceof Tree.Binary binary) {
      return binary(binary);
    } else if (tree instanceof Tree.Choice conditional) {
      return conditional(conditional);
    }
    return call((Tree.Call) tree);
  }

  private Term field(Tree.Name name) {
    boolean unquotedWord = schema.fields().stream()
        .anyMatch(field -> field.words().contains(Spelling.fold(name.name())));
    if (unquotedWord) {
      throw source.mistake(
          name.offset(), "text needs single quotes; did you mean '" + name.name() + "'?");
    }
    int slot = schema.slot(name.name(), source.at(name.offset()));
    slotsRead.add(slot);
    Field<?> field = schema.fields().get(slot);
    return new Term(field.type(), field.words(), values -> values.get(slot));
  }

  private Term unary(Tree.Unary tree) {
    boolean isNot = tree.op().equals("not");
    Term operand = bind(tree.operand(), isNot ? Type.BOOLEAN : Type.NUMBER);
    return isNot
        ? Term.flag(values -> !operand.holds(values))
        : Term.number(values -> -operand.of(values));
  }

  private Term binary(Tree.Binary tree) {
    if (tree.op().equals("==") || tree.op().equals("!=")) {
      return equality(tree);
    }
    Type operands = List.of("and", "or", "^").contains(tree.op()) ? Type.BOOLEAN : Type.NUMBER;
    Term a = bind(tree.left(), operands);
    Term b = bind(tree.right(), operands);
    return switch (tree.op()) {
      case "and" -> Term.flag(now -> a.holds(now) && b.holds(now));
      case "or" -> Term.flag(now -> a.holds(now) || b.holds(now));
      case "^" -> Term.flag(now -> a.holds(now) != b.holds(now));
      case "<" -> Term.flag(now -> a.of(now) < b.of(now));
      case "<=" -> Term.flag(now -> a.of(now) <= b.of(now));
      case ">" -> Term.flag(now -> a.of(now) > b.of(now));
      case ">=" -> Term.flag(now -> a.of(now) >= b.of(now));
      case "+" -> Term.number(now -> a.of(now) + b.of(now));
      case "-" -> Term.number(now -> a.of(now) - b.of(now));
      case "*" -> Term.number(now -> a.of(now) * b.of(now));
      case "/" -> Term.number(now -> a.of(now) / b.of(now));
      case "%" -> Term.number(now -> a.of(now) % b.of(now));
      default -> throw new IllegalStateException(tree.op());
    };
  }

  private Term equality(Tree.Binary tree) {
    Term a = bind(tree.left());
    Term b = bind(tree.right(), a.type());
    boolean wanted = tree.op().equals("==");
    if (a.type() != Type.TEXT) {
      return Term.flag(now -> (a.of(now) == b.of(now)) == wanted);
    }
    checkWord(tree.left(), tree.right(), b);
    checkWord(tree.right(), tree.left(), a);
    return Term.flag(now -> a.word(now).equals(b.word(now)) == wanted);
  }

  /** A misspelt state name would quietly never match, so it is refused. */
  private void checkWord(Tree side, Tree otherSide, Term other) {
    if (side instanceof Tree.Quote quote
        && !(otherSide instanceof Tree.Quote)
        && !other.words().contains(Spelling.fold(quote.text()))) {
      throw BadInput.unknown(source.at(quote.offset()), "value", quote.text(), other.words());
    }
  }

  private Term conditional(Tree.Choice tree) {
    Term test = bind(tree.test(), Type.BOOLEAN);
    Term yes = bind(tree.yes());
    Term no = bind(tree.no(), yes.type());
    // Text keeps both branches' words in one list, with the second branch's after the first's.
    List<String> words =
        Stream.concat(yes.words().stream(), no.words().stream()).toList();
    int shift = yes.words().size();
    return new Term(yes.type(), words, now -> test.holds(now) ? yes.of(now) : no.of(now) + shift);
  }

  private Term call(Tree.Call tree) {
    String function =
        Names.find(FUNCTIONS, name -> name, tree.function(), "function", source.at(tree.offset()));
    List<Term> arguments =
        tree.values().stream().map(argument -> bind(argument, Type.NUMBER)).toList();
    boolean takesOne = function.equals("abs");
    if (takesOne != (arguments.size() == 1)) {
      throw source.mistake(
          tree.offset(),
          "wrong number of values; did you mean " + function + (takesOne ? "(a)?" : "(a, b)?"));
    }
    return switch (function) {
      case "abs" -> Term.number(now -> Math.abs(arguments.get(0).of(now)));
      case "min" -> combined(arguments, Math::min);
      case "max" -> combined(arguments, Math::max);
      default -> combined(arguments, StrictMath::hypot);
    };
  }

  private static Term combined(List<Term> terms, DoubleBinaryOperator pair) {
    return terms.stream()
        .reduce((a, b) -> Term.number(now -> pair.applyAsDouble(a.of(now), b.of(now))))
        .orElseThrow();
  }
}
