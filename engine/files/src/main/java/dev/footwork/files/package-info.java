/** Files as people save them, to bytes, text and tables. */
@NullMarked
package dev.footwork.files;

import org.jspecify.annotations.NullMarked;
