package foothold.engine.input;

import foothold.api.Vector2;
import foothold.engine.problem.BadInput;
import foothold.engine.problem.Names;
import foothold.engine.problem.Place;
import foothold.engine.problem.Spelling;
import foothold.engine.tuning.Range;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads input written as lines such as {@code 35-50 right jump}. */
public final class InputScript {
  private static final Pattern WORD =
      Pattern.compile("(?i)(?:aim|stick)\\s*=\\s*([^\\s,]*)\\s*,?\\s*(\\S*)|[^\\s,]+");
  private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,9}\\.?\\d*|\\.\\d+)");

  /** Every button held for the whole of the longest take is well under this. */
  private static final int MOST_COVERED = 1_000_000;

  private InputScript() {}

  public static InputTape parse(String script, Place start) {
    List<Input> inputs = new ArrayList<>();
    Iterator<String> lines = script.lines().iterator();
    int covered = 0;
    for (int index = 0; lines.hasNext(); index++) {
      String line = lines.next().replaceFirst("#.*", "");
      covered += line.isBlank() ? 0 : readLine(line, start.lineOfText(index), inputs);
      if (covered > MOST_COVERED) {
        throw new BadInput(
            start.lineOfText(index),
            "these lines add up to more than the limit of " + MOST_COVERED
                + " ticks; did you mean to give each button once?");
      }
    }
    return InputTape.of(inputs);
  }

  /** Returns how many ticks the line covers. */
  private static int readLine(String line, Place place, List<Input> inputs) {
    int indent = line.length() - line.stripLeading().length();
    Matcher range = TickRange.WRITTEN.matcher(line).region(indent, line.length());
    if (!range.lookingAt()) {
      throw new BadInput(
          place.right(indent),
          "a line of input starts with its ticks; did you mean something like '35-50 jump'?");
    }
    TickRange ticks = TickRange.parse(range.group(), place.right(indent));
    if (ticks.first() == 0) {
      throw new BadInput(
          place.right(indent),
          "tick 0 is the starting state and takes no input; did you mean to start at 1?");
    }
    Input input = readButtons(line, range.end(), place);
    while (inputs.size() < ticks.last()) {
      inputs.add(Input.NONE);
    }
    for (int tick = ticks.first(); tick <= ticks.last(); tick++) {
      inputs.set(tick - 1, inputs.get(tick - 1).and(input));
    }
    return ticks.last() - ticks.first() + 1;
  }

  private static Input readButtons(String line, int from, Place place) {
    Set<Button> held = EnumSet.noneOf(Button.class);
    Vector2 aim = Vector2.ZERO;
    Vector2 stick = Vector2.ZERO;
    Matcher word = WORD.matcher(line).region(from, line.length());
    while (word.find()) {
      Place at = place.right(word.start());
      if (word.group(1) != null && Spelling.fold(word.group()).startsWith("stick")) {
        stick = readAim(word.group(1), word.group(2), at);
        new Range(0, 1)
            .check(Math.max(Math.abs(stick.x()), Math.abs(stick.y())), "each part of a stick", at);
      } else if (word.group(1) != null) {
        aim = readAim(word.group(1), word.group(2), at);
      } else {
        held.add(Names.find(List.of(Button.values()), Button::word, word.group(), "button", at));
      }
    }
    if (held.isEmpty() && aim.isZero() && stick.isZero()) {
      throw new BadInput(
          place.right(from),
          "these ticks have no button; did you mean to add one, such as 'right'?");
    }
    return new Input(held, aim, stick);
  }

  private static Vector2 readAim(String x, String y, Place place) {
    if (NUMBER.matcher(x).matches() && NUMBER.matcher(y).matches()) {
      Vector2 aim = new Vector2(Double.parseDouble(x), Double.parseDouble(y));
      if (!aim.isZero()) {
        return aim;
      }
    }
    throw new BadInput(
        place,
        "an aim or a stick is two numbers, not both zero; did you mean something like aim=1,-0.5?");
  }
}
