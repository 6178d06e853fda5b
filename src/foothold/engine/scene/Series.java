package foothold.engine.scene;

import foothold.engine.expression.Formula;

/** An expression to plot along the timeline, and what to call it. */
public record Series(String name, Formula formula) {
  public static Series of(Formula formula) {
    return new Series(formula.text(), formula);
  }
}
