/** Files as people save them. Not API: it serves footwork's own readers. */
@NullMarked
package dev.footwork.brushes.io;

import org.jspecify.annotations.NullMarked;
