/** Times the exact Quake III rules on real levels. */
@NullMarked
package dev.footwork.scorecard.quake;

import org.jspecify.annotations.NullMarked;
