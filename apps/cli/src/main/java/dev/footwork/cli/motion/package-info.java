/** Commands about the settings of the tunable controllers. */
@NullMarked
package dev.footwork.cli.motion;

import org.jspecify.annotations.NullMarked;
