/** The level editor: its state, its tools and its panes. */
@NullMarked
package foothold.app.editor;

import org.jspecify.annotations.NullMarked;
