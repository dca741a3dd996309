/** The commands that read, play and edit Doom demos. */
@NullMarked
package dev.footwork.cli.doom;

import org.jspecify.annotations.NullMarked;
