package foothold.content.tiled;

import foothold.engine.problem.Spelling;

/** What a part of a map is to become. */
public enum Role {
  SOLID,
  ONE_WAY,
  MOVING,
  BREAKABLE,
  LADDER,
  WATER,
  HAZARD,
  COIN,
  BLOCK,
  ENEMY,
  CHECKPOINT,
  EXIT,
  START,
  IGNORED;

  public String word() {
    return Spelling.fold(name()).replace('_', '-');
  }
}
