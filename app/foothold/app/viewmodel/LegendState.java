package foothold.app.viewmodel;

import foothold.app.look.Palette;
import foothold.engine.trace.Overlay;
import java.util.List;

/** The entries of a legend, and the colours to draw them in. */
public record LegendState(List<Overlay.Meaning> entries, Palette palette) {}
