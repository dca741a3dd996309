/** Timing contenders side by side, and printing the result. */
@NullMarked
package dev.footwork.scorecard.measure;

import org.jspecify.annotations.NullMarked;
