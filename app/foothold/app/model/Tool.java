package foothold.app.model;

/** What the mouse does to the level. */
public enum Tool {
  SELECT("Select", "Click an entity, and drag it or its grips. A right click takes a point away."),
  PAINT("Paint", "Drag to paint."),
  ERASE("Erase", "Drag to erase tiles."),
  RECTANGLE("Box", "Drag from corner to corner."),
  FILL("Fill", "Click to flood an area."),
  START("Start", "Click where the player starts."),
  PLACE("Place", "Click to place it, or drag out its size.");

  public final String label;
  public final String hint;

  Tool(String label, String hint) {
    this.label = label;
    this.hint = hint;
  }

  public boolean usesGlyph() {
    return this == PAINT || this == RECTANGLE || this == FILL;
  }
}
