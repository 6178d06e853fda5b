package foothold.content.tiled;

/**
 * How one group of a map's pieces was read.
 *
 * @param name its layer's, followed by whatever sets it apart there
 */
public record Guess(String name, int count, Role role, String why) {}
