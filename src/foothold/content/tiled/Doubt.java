package foothold.content.tiled;

/** Why a piece that is in the level may not be as its author meant. The gravest come first. */
enum Doubt {
  STANDS_STILL(
      "These seem to move in their game, but they stand still here. Only a platform with a route can move."),
  HAZARD_ON_A_ROUTE(
      "These seem to be the routes of moving hazards. Each became one spike that stands in the middle."),
  INVENTED_PLATFORM(
      "These seem to be the routes of moving platforms. Each was given a platform, whose size and speed are guesses."),
  PAIRED_ROUTE(
      "These go there and back along a route that was drawn apart from them. Which route, and how fast, are guesses."),
  SQUARE_SLOPE(
      "These are called slopes, but have no collision shape and no heights, so they are squares."),
  SOLID_SCENERY(
      "These are solid because a property says so, though their name or their layer suggests something else."),
  HARMFUL_SOLID(
      "These are both solid and harmful, so each became a solid box with spikes on its open sides."),
  VAGUE_WORD("These were guessed from a word that means different things in different games."),
  UNREAD(
      "Foothold does not use these classes and properties, so whatever they do in their game is lost.");

  final String sentence;

  Doubt(String sentence) {
    this.sentence = sentence;
  }
}
