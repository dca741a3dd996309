/** Opens any 3D level that footwork knows: Doom maps and compiled Quake levels too. */
@NullMarked
package dev.footwork.classic;

import org.jspecify.annotations.NullMarked;
