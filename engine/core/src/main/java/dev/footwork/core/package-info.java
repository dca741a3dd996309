/** A tick is a function from a state and an input to the next state: see {@link dev.footwork.core.Simulation}. */
@NullMarked
package dev.footwork.core;

import org.jspecify.annotations.NullMarked;
