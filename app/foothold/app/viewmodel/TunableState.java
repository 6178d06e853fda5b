package foothold.app.viewmodel;

import foothold.engine.tuning.Tuning;
import java.util.List;

/**
 * What the control for one tunable shows.
 *
 * @param tunings those of the lanes that the control reaches and has an effect in
 * @param isIdle whether it has no effect in any of them
 * @param isChanged whether it is no longer as the scene has it
 */
public record TunableState(
    String caption, List<Tuning> tunings, boolean isIdle, boolean isChanged, boolean isSwept) {}
