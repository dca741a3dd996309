/** Settings from wanted figures, with {@link dev.footwork.reach.tune.Tuner}, or from a trace. */
@NullMarked
package dev.footwork.reach.tune;

import org.jspecify.annotations.NullMarked;
