package foothold.api;

/** The y at which feet would rest on a solid, and the direction that its surface faces there. */
public record Ground(double height, Vector2 normal, Solid solid) {}
