package foothold.content.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import foothold.Played;
import foothold.api.Box;
import foothold.api.Side;
import foothold.api.Vector2;
import foothold.engine.entity.Key;
import foothold.engine.entity.Placement;
import foothold.engine.problem.BadInput;
import foothold.technique.editing.Cell;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraftTest {
  private static final String TEXT = """
      # My level.
      Title = "Mine"   # stays
      map = '''
          ....
          .p..
          ####
      '''
      inputs = '''
      1-5 right # [not a table]
      '''

      # The way in.
      [[entity]]
      type = "switch"
      id = "lever"
      AT = [2, 1]  # by the wall

      [[lane]]
      name = "only"

      [[entity]]
      type = "door"
      at = [3, 1]
      state = "lever.state"

      [[expect]]
      always = "player.y > 0"
      # The end.
      """;

  private final Draft draft = Draft.of(Played.scene(TEXT));

  @Test
  void anEditChangesOnlyItsOwnLine() {
    assertEquals(
        TEXT.replace("[2, 1]", "[2.5, 1]"),
        draft
            .setting(0, Geometry.moved(draft.entities().get(0), new Vector2(0.5, 0)))
            .scene()
            .text());
    assertEquals(
        TEXT.replace("    ....\n    .p..\n    ####", "=...\n.P..\n####"),
        draft
            .painted(grid -> grid.line(new Cell(0, 0), new Cell(0, 0), '='))
            .scene()
            .text());
    assertEquals(
        TEXT,
        draft.placing(Stamp.ALL.get(0), new Box(0, 0, 1, 1)).removing(2).scene().text());
  }

  @Test
  void whatTheReaderWouldRefuseIsRefused() {
    assertThrows(BadInput.class, () -> draft.removing(0));
    assertThrows(BadInput.class, () -> draft.setting(1, Map.of("state", "\"levr.state\"")));
    assertThrows(BadInput.class, () -> draft.grown(0, 0, -4, 0));
    assertThrows(BadInput.class, () -> draft.grown(0, 0, 99_999, 99_999));
  }

  @Test
  void theStartOutlastsBeingPaintedOverOrCutOff() {
    assertEquals(
        new Vector2(1.5, 2),
        draft
            .painted(grid -> grid.rectangle(new Cell(-5, 1), new Cell(9, 1), '~'))
            .level()
            .start());
    assertEquals(new Vector2(-0.5, 2), draft.grown(-2, 0, 0, 0).level().start());
    assertEquals(new Vector2(0.5, 1), draft.startingAt(new Cell(0, 0)).level().start());
  }

  @Test
  void growingOnTheLeftTakesEverythingAlong() {
    Draft grown = draft.grown(2, 1, 0, 0);
    assertEquals(List.of("......", "......", "...P..", "..####"), grown.grid().rows());
    assertEquals(new Box(4, 2, 5, 3), grown.entities().get(0).box());
  }

  @Test
  void aFillStopsAtWallsAndCopesWithAHugeRoom() {
    assertEquals(
        List.of("~#.", "~~#"),
        Grid.of(List.of(".#", "..#")).fill(new Cell(0, 0), '~').rows());
    assertEquals(
        Optional.empty(),
        Grid.of(Collections.nCopies(700, ".".repeat(700)))
            .fill(new Cell(3, 3), '#')
            .find('.'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "entity = [{type = 'solid', at = [1, 2.5], allow_from = ['below']}]",
        "[entity]\ntype = 'solid'\nat = [1, 2.5]\nallow_from = 'below'"
      })
  void entitiesWrittenInOtherWaysCanBeEdited(String entity) {
    Placement moved = Draft.of(Played.scene("map = 'P'\n" + entity))
        .grown(1, 0, 0, 0)
        .entities()
        .get(0);
    assertEquals(new Vector2(2, 2.5), moved.box().topLeft());
    assertEquals(Set.of(Side.BOTTOM), moved.get(Key.ALLOW_FROM));
  }

  @Test
  void everyKindOfEntityCanBePlaced() {
    Stamp.ALL.forEach(stamp -> assertEquals(
        stamp.type(),
        draft.placing(stamp, stamp.in(new Cell(0, 1))).entities().get(2).type()));
  }
}
