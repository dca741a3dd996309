/**
 * A ready 3D character: start at {@link dev.footwork.motion.World3}.
 *
 * <p>Y is up, a position is the middle of the feet, speeds are per second and angles are degrees. Yaw 0 faces -Z and
 * grows to the left; pitch grows upwards.
 */
@NullMarked
package dev.footwork.motion;

import org.jspecify.annotations.NullMarked;
