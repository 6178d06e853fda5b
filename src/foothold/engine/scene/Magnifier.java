package foothold.engine.scene;

import foothold.engine.expression.Formula;

/**
 * An enlarged picture of a small part of the level, in a corner of each lane.
 *
 * @param size how many tiles it shows across
 */
public record Magnifier(Anchor anchor, double size, Formula when) {}
