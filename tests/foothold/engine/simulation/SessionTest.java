package foothold.engine.simulation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import foothold.Played;
import foothold.engine.input.Button;
import foothold.engine.input.Input;
import foothold.engine.input.TickRange;
import foothold.engine.move.jumping.Fall;
import foothold.engine.move.jumping.Jump;
import foothold.engine.scene.Challenge;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class SessionTest {
  private static final String JUMP = """
      preset = "plain"
      ticks = 60
      map = '''
      ..........
      ..........
      ..........
      .P........
      ##########
      '''
      inputs = "10 jump"
      """;

  private static Session session(String toml) {
    return new Session(Played.scene(toml), Worker.immediate());
  }

  private static void play(Session session, int ticks, Button... buttons) {
    for (int tick = 0; tick < ticks; tick++) {
      session.tick(Input.of(buttons));
    }
  }

  private static double heightAt(Session session, int tick) {
    return 4 - session.histories().get(0).feet(tick).y();
  }

  @Test
  void theDemoLoops() {
    Session session = session(JUMP);
    play(session, 60);
    assertEquals(60, session.cursor());
    play(session, 50);
    assertEquals(5, session.cursor());
  }

  @Test
  void whilePlayingASliderLeavesThePastAlone() {
    Session session = session(JUMP);
    play(session, 20);
    session.tune(List.of(Jump.SPEED.set(10.0)), null);
    assertEquals(2.25, heightAt(session, 27), 1e-9);
    assertEquals(21, session.take().edits().get(0).tick());
  }

  @Test
  void whilePausedASliderRerunsTheTakeAndKeepsTheOldPath() {
    Session session = session(JUMP);
    play(session, 20);
    session.setPlaying(false);
    session.tune(List.of(Jump.SPEED.set(10.0)), null);
    assertEquals(1, heightAt(session, 21), 1e-9);
    assertEquals(4 - 2.25, session.earlier().get(0).feet(27).y(), 1e-9);
  }

  @Test
  void takingOverKeepsThePastAndDropsTheFuture() {
    Session session = session(JUMP);
    session.seek(15);
    session.takeOver();
    assertEquals(15, session.end());
    play(session, 12, Button.RIGHT);
    assertEquals(2.25, heightAt(session, 27), 1e-9);
    assertTrue(session.histories().get(0).feet(27).x() > 2);
  }

  @Test
  void aFullTakeGivesWayToANewOne() {
    Session session = session(JUMP);
    session.takeOver();
    play(session, TickRange.MOST_TICKS + 1);
    assertEquals(Session.Notice.TAKE_WAS_FULL, session.notice());
    assertEquals(0, session.end());
  }

  @Test
  void aFrameFarFromTheCursorIsReplayedInTheBackground() {
    Deque<Runnable> jobs = new ArrayDeque<>();
    Session session = new Session(
        Played.scene(JUMP.replace("60", "9000").replace("10 jump", "8000 jump")),
        new Worker(jobs::add, Runnable::run));
    jobs.pop().run();
    session.seek(8017);
    assertTrue(session.isBusy());
    jobs.pop().run();
    assertEquals(4 - 2.25, session.histories().get(0).frame(8017).pose().box().bottom(), 1e-9);
  }

  @Test
  void aDemoStartsBeforeItHasAllBeenWorkedOut() {
    Deque<Runnable> jobs = new ArrayDeque<>();
    Session session = new Session(Played.scene(JUMP), new Worker(jobs::add, Runnable::run));
    play(session, 27);
    assertEquals(2.25, heightAt(session, session.cursor()), 1e-9);
    jobs.pop().run();
    assertEquals(61, session.histories().get(0).rows().size());
    assertEquals(27, session.cursor());
  }

  @Test
  void aDragShowsAPathBeforeItEndsAndTheLastOneAfter() {
    Deque<Runnable> jobs = new ArrayDeque<>();
    Session session = new Session(Played.scene(JUMP), new Worker(jobs::add, Runnable::run));
    jobs.pop().run();
    session.setPlaying(false);
    List.of(10.0, 11.0, 5.0).forEach(speed -> session.tune(List.of(Jump.SPEED.set(speed)), null));
    jobs.pop().run();
    assertEquals(1, heightAt(session, 21), 1e-9);
    jobs.pop().run();
    assertEquals(0.25, heightAt(session, 15), 1e-9);
    assertTrue(jobs.isEmpty() && !session.isBusy());
  }

  @Test
  void aChallengeDoesNotCountAForbiddenSlider() {
    Session session = session(
        JUMP + "[[challenge]]\ntitle = 'Higher'\ngoal = 'player.y < 1'\ntunables = ['jump.speed']");
    Challenge challenge = session.scene().challenges().get(0);
    session.setPlaying(false);
    session.seek(60);
    session.tune(List.of(Fall.GRAVITY.set(20.0)), null);
    assertFalse(Judge.judge(challenge, session).met());
    session.reset(List.of(Fall.GRAVITY), null);
    session.tune(List.of(Jump.SPEED.set(20.0)), null);
    assertTrue(Judge.judge(challenge, session).met());
  }

  @Test
  void aChallengeOnRecordedKeysIsJudgedAsSoonAsASliderMoves() {
    Session session = session(
        JUMP + "[[challenge]]\ntitle = 'Higher'\ngoal = 'player.y < 1'\ntunables = ['jump.speed']");
    play(session, 50);
    session.tune(List.of(Jump.SPEED.set(20.0)), null);
    assertTrue(Judge.judge(session.scene().challenges().get(0), session).met());
  }
}
