/** The pictures that commands write for {@code --plot}. */
@NullMarked
package dev.footwork.cli.plot;

import org.jspecify.annotations.NullMarked;
