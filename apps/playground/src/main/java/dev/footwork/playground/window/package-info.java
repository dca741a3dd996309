/** The window: its loop, its devices and its films. */
@NullMarked
package dev.footwork.playground.window;

import org.jspecify.annotations.NullMarked;
