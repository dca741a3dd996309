/** Reads glTF, OBJ and .map files as levels for the tunable 3D controller. */
@NullMarked
package dev.footwork.levels;

import org.jspecify.annotations.NullMarked;
