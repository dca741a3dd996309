/** The Swing window over the model. */
@NullMarked
package dev.footwork.editor.window;

import org.jspecify.annotations.NullMarked;
