package foothold.engine.catalog;

import foothold.engine.controller.ControllerKind;
import foothold.engine.trace.Overlay;
import foothold.engine.tuning.Tunable;
import java.util.List;

/**
 * What one technique adds to the inspector.
 *
 * @param controllers those under which its tunables have any effect
 */
public record Technique(
    String title,
    List<Tunable<?>> tunables,
    List<Overlay> overlays,
    List<ControllerKind> controllers) {}
