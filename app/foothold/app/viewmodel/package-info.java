/** What each pane shows, as JavaFX values to bind to, and what its controls do. */
@NullMarked
package foothold.app.viewmodel;

import org.jspecify.annotations.NullMarked;
