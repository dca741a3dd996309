/**
 * Vaults, mantles, ledges and wall kicks on plain geometry. {@link dev.footwork.motion.Presets#parkour} switches them
 * on, {@link dev.footwork.motion.parkour.ParkourSettings} tunes them, and {@link dev.footwork.motion.parkour.Parkour}
 * says what is possible where a character is.
 */
@NullMarked
package dev.footwork.motion.parkour;

import org.jspecify.annotations.NullMarked;
