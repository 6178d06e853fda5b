package foothold.engine.player;

import foothold.api.Vector2;

/**
 * How the character is to be drawn, as opposed to where its body is.
 *
 * @param shift how far from its body
 */
public record Stance(double stretch, double stride, Vector2 shift, boolean hurt) {}
