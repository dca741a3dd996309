/**
 * Fill a {@link dev.footwork.plot.MapPlot} or a {@link dev.footwork.plot.Chart}, arrange them with {@link
 * dev.footwork.plot.Panel#beside} and {@link dev.footwork.plot.Panel#above}, and take the bytes from a {@link
 * dev.footwork.plot.Figure}. Colours are {@code 0xRRGGBB}.
 */
@NullMarked
package dev.footwork.plot;

import org.jspecify.annotations.NullMarked;
