package foothold.app.stage;

import foothold.api.Box;
import foothold.api.Vector2;
import foothold.app.look.Palette;
import foothold.app.look.ResizableCanvas;
import foothold.app.model.SceneModel;
import foothold.engine.camera.Camera;
import foothold.engine.particle.ParticleSystem;
import foothold.engine.player.Pose;
import foothold.engine.scene.Level;
import foothold.engine.scene.Subject;
import foothold.engine.simulation.LaneHistory;
import foothold.engine.trace.Ink;
import foothold.engine.trace.Mark;
import foothold.engine.trace.Overlay;
import foothold.engine.trace.Trace;
import foothold.engine.tuning.Tunable;
import foothold.engine.world.Material;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.paint.Color;

/** Paints one picture: a world, the characters of one or more lanes in it, and their overlays. */
record LanePainter(
    ResizableCanvas surface,
    SceneModel sceneModel,
    Palette palette,
    Seat seat,
    List<LaneEffects> effects) {
  /** Where a picture is seen from. */
  enum Seat {
    THROUGH_CAMERA,
    /** As through the camera, but never shaken. */
    STEADY,
    OUTSIDE
  }

  private static final double GHOST_OPACITY = 0.78;

  /** How many ticks each way the old and new paths are drawn for. */
  private static final int PATH_TICKS = 600;

  /** The camera and the entities are those of the first of {@code instants}. */
  Viewport paint(List<Instant> instants) {
    Instant lead = instants.get(0);
    Subject subject = sceneModel.session().scene().subject();
    Brush brush = new Brush(surface.begin(), viewport(lead, subject), palette);
    if (subject instanceof Level level) {
      level(brush, level, instants);
    } else {
      brush.fill(brush.viewport().seen(), palette.skyBottom().interpolate(palette.paper(), 0.5));
    }
    if (shows(Overlay.GRID)) {
      Guides.grid(brush);
    }

    if (sceneModel.view().outside() && subject instanceof Level) {
      frameView(brush, lead.view());
    }
    for (int index = 0; index < instants.size(); index++) {
      marks(brush, instants.get(index), effects.get(index));
    }
    return brush.viewport();
  }

  private void level(Brush brush, Level level, List<Instant> instants) {
    Instant lead = instants.get(0);

    double beltSpeed = sceneModel.session().tuning(lead.history().lane()).get(Material.BELT_SPEED);
    Backdrop.paint(
        brush,
        seat == Seat.OUTSIDE
            ? 0
            : sceneModel.session().tuning(lead.history().lane()).get(Camera.PARALLAX));
    TileArt tiles =
        LevelArt.scenery(brush, level, lead.frame(), lead.props(), beltSpeed * lead.seconds());
    instants.forEach(instant -> paths(brush, instant));
    instants.forEach(instant -> character(brush, instant, instants.size() > 1 ? GHOST_OPACITY : 1));
    for (int index = 0; index < instants.size(); index++) {
      Instant instant = instants.get(index);
      effects
          .get(index)
          .particles()
          .paint(
              brush,
              instant,
              sceneModel.session().tuning(instant.history().lane()),
              shows(ParticleSystem.COST));
    }
    tiles.paintWater();
  }

  private Viewport viewport(Instant lead, Subject subject) {
    Pose pose = lead.frame().pose();
    double zoom = sceneModel.view().zoom();
    if (pose == null) {
      return Viewport.centred(surface.size(), surface.pixelScale(), lead.view(), zoom);
    } else if (seat == Seat.OUTSIDE) {
      return Viewport.centred(surface.size(), surface.pixelScale(), subject.bounds(), 1);
    }
    Viewport still = sceneModel.view().outside()
        ? Viewport.through(surface.size(), surface.pixelScale(), lead.view())
        : Viewport.of(
            surface.size(),
            surface.pixelScale(),
            lead.view(),
            lead.body(pose).middle(),
            zoom,
            subject.bounds());
    return seat == Seat.STEADY ? still : still.shifting(lead.frame().shake());
  }

  /** Covers whatever the camera does not take in: wholly from behind it, and thinly from outside. */
  private void frameView(Brush brush, Box view) {
    Box seen = brush.viewport().seen().grown(1);
    Color veil = palette.paper().deriveColor(0, 1, 1, seat == Seat.OUTSIDE ? 0.55 : 1);
    brush.fill(new Box(seen.left(), seen.top(), view.left(), seen.bottom()), veil);
    brush.fill(new Box(view.right(), seen.top(), seen.right(), seen.bottom()), veil);
    brush.fill(new Box(view.left(), seen.top(), view.right(), view.top()), veil);
    brush.fill(new Box(view.left(), view.bottom(), view.right(), seen.bottom()), veil);
    brush.stroke(view, palette.ink(Ink.PLAIN), 2);
  }

  private void paths(Brush brush, Instant instant) {
    LaneHistory history = instant.history();
    fan(brush, instant).ifPresent(FanArt::paintPaths);
    Color colour = Palette.lane(sceneModel, history.lane());
    int first = instant.tick() - PATH_TICKS;
    int last = instant.tick() + PATH_TICKS;
    for (LaneHistory earlier : sceneModel.session().earlier()) {
      if (earlier.lane().equals(history.lane())) {
        brush.dashed(() -> Guides.path(brush, earlier, first, last, palette.ink(Ink.FAINT)));
        Guides.path(brush, history, first, last, colour);
      }
    }
    if (shows(Overlay.TRAIL)) {
      Guides.trail(brush, history, instant.tick(), colour);
    }
  }

  private void character(Brush brush, Instant instant, double opacity) {
    Pose pose = instant.frame().pose();
    if (pose != null) {
      // Squash and lean would pull the picture away from any marks on the body's edges.
      boolean lively = sceneModel.view().overlays().stream()
          .noneMatch(overlay -> overlay.layer() == Overlay.Layer.EDGES);
      Color colour = Palette.lane(sceneModel, instant.history().lane());
      if (pose.chain() != null) {
        ChainArt.paint(brush, pose.chain(), instant.body(pose).middle());
      }
      CharacterArt.paint(
          brush,
          new CharacterArt.Look(pose, instant.body(pose), colour, lively),
          pose.stance().hurt() ? opacity / 2 : opacity);
    }
  }

  private void marks(Brush brush, Instant instant, LaneEffects own) {
    Pose pose = instant.frame().pose();
    Vector2 lag = pose == null
        ? Vector2.ZERO
        : instant.body(pose).middle().minus(pose.box().middle());
    Brush onBody = new Brush(brush.graphics(), brush.viewport().shifting(lag), palette);
    List<Trace.Drawn> shown = instant.frame().trace().marks().stream()
        .filter(drawn -> shows(drawn.overlay()))
        .toList();
    shown.forEach(
        drawn -> MarkPainter.paint(drawn.overlay().followsBody() ? onBody : brush, drawn.mark()));
    TagPainter tags = new TagPainter();
    for (Trace.Drawn drawn : shown) {
      if (drawn.mark() instanceof Mark.Tag tag) {
        tags.paint(drawn.overlay().followsBody() ? onBody : brush, tag);
      }
    }
    if (seat == Seat.OUTSIDE) {
      return;
    }
    // A tick that is resolved in several strides makes a panel for each, and the last is the one
    // that stands.
    Map<Overlay, Mark> latest = new LinkedHashMap<>();
    shown.forEach(drawn -> latest.put(drawn.overlay(), drawn.mark()));
    PanelPainter panels = new PanelPainter(brush);
    for (Mark mark : latest.values()) {
      if (mark instanceof Mark.Table table) {
        panels.table(table);
      } else if (mark instanceof Mark.Tree tree) {
        panels.tree(tree);
      } else if (mark instanceof Mark.Graph graph) {
        panels.graph(graph);
      } else if (mark instanceof Mark.Gauge gauge) {
        panels.bar(gauge);
      } else if (mark instanceof Mark.Plan plan) {
        panels.plan(plan);
      }
    }
    fan(brush, instant)
        .ifPresent(art -> art.paintKey(
            panels, sceneModel.sweeper().tunable().map(Tunable::label).orElse("")));
    if (shows(ParticleSystem.COST)) {
      own.particles().paintCost(panels);
    }
    if (shows(Overlay.COST) && !sceneModel.session().isWaiting()) {
      own.meter().measure(sceneModel.session(), instant);
      own.meter().paint(panels);
    }
  }

  private Optional<FanArt> fan(Brush brush, Instant instant) {
    return sceneModel.fans().stream()
        .filter(fan -> fan.lane().equals(instant.history().lane()))
        .findFirst()
        .map(fan -> new FanArt(brush, fan));
  }

  private boolean shows(Overlay overlay) {
    return sceneModel.view().shows(overlay);
  }
}
