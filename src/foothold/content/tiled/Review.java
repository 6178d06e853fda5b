package foothold.content.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Looks over the finished readings for what was dropped, and for what may be wrong. */
final class Review {
  private static final Pattern SLOPE = Pattern.compile("slope|\\bramp");
  private static final Pattern FOREGROUND = Pattern.compile("fore?ground");
  private static final List<Pattern> MOTION =
      List.of(Motion.STEPS, Motion.LINK, Motion.TARGET, Motion.SPEED);

  private Review() {}

  static void of(Readings readings, Findings findings) {
    boolean hasOtherGround = !readings
        .where(reading -> reading.verdict().isGround() && !isInForeground(reading.batch()))
        .isEmpty();
    for (Reading reading : readings.all()) {
      int count = reading.batch().count();
      reading.verdict().loss().ifPresent(loss -> findings.add(loss, reading.name(), count));
      if (reading.role() != Role.IGNORED && reading.role() != Role.START) {
        doubts(reading, hasOtherGround)
            .forEach(doubt -> findings.add(doubt, reading.name(), count));
        unread(reading).forEach(name -> findings.add(Doubt.UNREAD, name, count));
      }
    }
  }

  private static List<Doubt> doubts(Reading reading, boolean hasOtherGround) {
    Batch batch = reading.batch();
    Role role = reading.role();
    List<Doubt> doubts = new ArrayList<>();
    if (role == Role.MOVING && reading.travel().isEmpty()) {
      doubts.add(batch.first().isTile() ? Doubt.STANDS_STILL : Doubt.INVENTED_PLATFORM);
    } else if (role == Role.HAZARD && reading.isARoute()) {
      doubts.add(Doubt.HAZARD_ON_A_ROUTE);
    } else if (role == Role.HAZARD && batch.blocks()) {
      doubts.add(Doubt.HARMFUL_SOLID);
    }
    // The user has settled the rest.
    if (reading.verdict().isChosen()) {
      return doubts;
    }
    if (role == Role.MOVING && reading.isARoute()) {
      doubts.add(Doubt.INVENTED_PLATFORM);
    } else if (role == Role.MOVING && batch.marks().property(Motion.STEPS).isEmpty()) {
      doubts.add(Doubt.PAIRED_ROUTE);
    }
    if ((reading.verdict().isGround() || role == Role.HAZARD)
        && !reading.isARoute()
        && batch.moves()) {
      doubts.add(Doubt.STANDS_STILL);
    }
    if (reading.verdict().isGround() && isSquareSlope(batch)) {
      doubts.add(Doubt.SQUARE_SLOPE);
    }
    if (role == Role.SOLID
        && (isContradicted(batch)
            || (hasOtherGround && batch.own().isPresent() && isInForeground(batch)))) {
      doubts.add(Doubt.SOLID_SCENERY);
    }
    if (batch.clue().filter(Clue::isVague).isPresent()) {
      doubts.add(Doubt.VAGUE_WORD);
    }
    return doubts;
  }

  private static boolean isSquareSlope(Batch batch) {
    Piece piece = batch.first();
    boolean called = batch.marks().words().have(SLOPE)
        || batch.marks().property(SLOPE).filter(slope -> !slope.isNo()).isPresent()
        || Words.of(batch.layer().name()).have(SLOPE);
    return called && piece.shapes().isEmpty() && piece.whole().isBox();
  }

  /** A tile says "collides" wherever it is put, and a game may heed that in only some layers. */
  private static boolean isContradicted(Batch batch) {
    return batch.own().filter(own -> own.source() == Clue.Source.PROPERTY).isPresent()
        && (batch.layer().clue().filter(clue -> clue.role() != Role.SOLID).isPresent()
            || batch.marks().clues().stream()
                .anyMatch(clue -> clue.role() != Role.SOLID && !clue.isDenial()));
  }

  /** Some games keep their ground there, and others only what is drawn in front of it. */
  private static boolean isInForeground(Batch batch) {
    return batch.layer().clue().isEmpty() && Words.of(batch.layer().name()).have(FOREGROUND);
  }

  private static List<String> unread(Reading reading) {
    Marks marks = reading.batch().marks();
    List<String> names = new ArrayList<>();
    if (!marks.type().isBlank()
        && !reading.verdict().isChosen()
        && marks.clues().stream().noneMatch(clue -> clue.source() == Clue.Source.CLASS)) {
      names.add("type " + marks.type());
    }
    marks.properties().stream()
        .filter(property -> !property.isNo() && !isRead(property, reading))
        .forEach(property -> names.add("property " + property.name()));
    return names;
  }

  /** An amount of damage shows that a thing hurts, but its unit is not known. */
  private static boolean isRead(Property property, Reading reading) {
    return Clue.inProperty(property)
            .filter(clue -> clue.source() != Clue.Source.AMOUNT)
            .isPresent()
        || SlopeHeights.reads(property)
        || (reading.role() == Role.MOVING && MOTION.stream().anyMatch(property::isCalled));
  }
}
