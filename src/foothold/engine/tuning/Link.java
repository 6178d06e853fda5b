package foothold.engine.tuning;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Makes a tunable another way of looking at some others. It keeps no value of its own.
 *
 * @param read works its value out from theirs
 * @param write gives the settings of theirs that would bring it to a value
 */
public record Link<T>(
    List<Tunable<?>> sources,
    Function<Tuning, T> read,
    BiFunction<Tuning, T, List<Setting<?>>> write) {}
