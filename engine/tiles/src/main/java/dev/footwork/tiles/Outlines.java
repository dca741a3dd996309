package dev.footwork.tiles;

/** Receives collision geometry, for debug drawing and pictures. */
@FunctionalInterface
public interface Outlines {
    /**
     * One convex part of a shape.
     *
     * @param corners x and y of four corners, anticlockwise from the lower left; some coincide in a triangle or a line
     */
    void trapezoid(Solidity solidity, Surface2 surface, double[] corners);
}
