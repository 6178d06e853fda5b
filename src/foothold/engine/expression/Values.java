package foothold.engine.expression;

/** The value of every field at one moment, by its slot in a {@link Schema}. */
@FunctionalInterface
public interface Values {
  double get(int slot);
}
