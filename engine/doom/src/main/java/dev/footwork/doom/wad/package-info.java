/** WADs and zips, and the maps in them. Start at {@link dev.footwork.doom.wad.GameFiles}. */
@NullMarked
package dev.footwork.doom.wad;

import org.jspecify.annotations.NullMarked;
