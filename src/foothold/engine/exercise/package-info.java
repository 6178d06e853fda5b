/** Exercises as data, and marking a student's class by what it does. */
@NullMarked
package foothold.engine.exercise;

import org.jspecify.annotations.NullMarked;
