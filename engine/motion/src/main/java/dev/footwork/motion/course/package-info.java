/** The built-in parkour course, for the playground and the tests. */
@NullMarked
package dev.footwork.motion.course;

import org.jspecify.annotations.NullMarked;
