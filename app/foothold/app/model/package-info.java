/** What the window has open, and how it is being looked at. Panes read this and never each other. */
@NullMarked
package foothold.app.model;

import org.jspecify.annotations.NullMarked;
