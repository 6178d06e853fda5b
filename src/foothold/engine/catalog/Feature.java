package foothold.engine.catalog;

import foothold.engine.controller.ControllerKind;
import foothold.engine.trace.Overlay;
import foothold.engine.tuning.Tunable;
import java.util.List;

/**
 * One group of the inspector: the tunables and overlays of a feature, such as ladders.
 *
 * @param controllers those under which its tunables have any effect
 */
public record Feature(
    String title,
    List<Tunable<?>> tunables,
    List<Overlay> overlays,
    List<ControllerKind> controllers) {}
