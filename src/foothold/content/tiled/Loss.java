package foothold.content.tiled;

/** Why a piece that may have mattered is not in the level. The likeliest to matter come first. */
enum Loss {
  UNKNOWN("Foothold has no role for these names."),
  POINT("These are marked as ground, but each is only a point, with no size to stand on."),
  ROUTE("These mark routes, but no moving platform was found that follows them."),
  START("These might be the start, but the player starts somewhere else."),
  TEXT("Text is not shown."),
  FULL("The level has as many entities as it can hold, and these came too late."),
  NOT_SOLID("Others in the same layer are marked as solid, and these are not."),
  UNMARKED("Nothing says what these are. They may be only pictures.");

  final String sentence;

  Loss(String sentence) {
    this.sentence = sentence;
  }
}
