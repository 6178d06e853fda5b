/** Game loops that go wrong. */
@NullMarked
package foothold.engine.loop.pitfall;

import org.jspecify.annotations.NullMarked;
