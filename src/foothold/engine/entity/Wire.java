package foothold.engine.entity;

import foothold.engine.problem.Place;

/** An expression as it was written. It is checked once the names of all entities are known. */
public record Wire(String text, Place place) {}
