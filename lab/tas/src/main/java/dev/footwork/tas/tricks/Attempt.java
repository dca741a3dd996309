package dev.footwork.tas.tricks;

/**
 * A trick that nearly worked. A demo does not say what its player meant, so some of these were never tried on purpose.
 *
 * @param closestTic the tic that came nearest
 * @param x where that tic began, raw 16.16
 * @param margin by how much it failed, raw 16.16: a distance, or for a run a momentum
 * @param why such as "missed the gap by 13/65536 on tic 1496"
 */
public record Attempt(
        Trick.Kind kind, int firstTic, int lastTic, int closestTic, String map, int x, int y, int margin, String why) {}
