package foothold.engine.expression;

/** What kind of value an expression gives. */
public enum Type {
  NUMBER("a number"),
  BOOLEAN("true or false"),
  TEXT("text");

  private final String description;

  Type(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }
}
