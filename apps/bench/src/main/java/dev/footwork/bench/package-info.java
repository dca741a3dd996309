/** Times footwork and dsda-doom on the same tasks, in the same run. */
@NullMarked
package dev.footwork.bench;

import org.jspecify.annotations.NullMarked;
