/** The commands that study a Doom map without a demo: {@code scan} and {@code glide}. */
@NullMarked
package dev.footwork.cli.scan;

import org.jspecify.annotations.NullMarked;
