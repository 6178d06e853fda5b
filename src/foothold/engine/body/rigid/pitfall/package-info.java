/** Ways of using a physics engine that seem right at first. */
@NullMarked
package foothold.engine.body.rigid.pitfall;

import org.jspecify.annotations.NullMarked;
