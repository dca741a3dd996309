/** The commands {@code run}, {@code level} and {@code games}. */
@NullMarked
package dev.footwork.cli.run;

import org.jspecify.annotations.NullMarked;
