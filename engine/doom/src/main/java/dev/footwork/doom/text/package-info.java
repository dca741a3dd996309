/** Demos, their headers and their commands as text. */
@NullMarked
package dev.footwork.doom.text;

import org.jspecify.annotations.NullMarked;
