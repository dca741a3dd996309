/** Demos: their header, commands and footer, and the files that they need. */
@NullMarked
package dev.footwork.doom.demo;

import org.jspecify.annotations.NullMarked;
