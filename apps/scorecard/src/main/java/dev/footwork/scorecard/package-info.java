/** The command {@code footwork scorecard}. */
@NullMarked
package dev.footwork.scorecard;

import org.jspecify.annotations.NullMarked;
