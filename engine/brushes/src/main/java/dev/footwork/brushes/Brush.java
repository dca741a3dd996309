package dev.footwork.brushes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A convex solid: all that lies behind each of its planes. Immutable. */
public final class Brush {
    /** No corner lies further from the origin, on any axis. */
    public static final double MAX_COORDINATE = 1 << 20;

    /** The most planes that one brush may be given. */
    public static final int MAX_PLANES = 1024;

    /**
     * One side of a brush.
     *
     * @param corners anticlockwise, seen from outside
     */
    public record Face(Plane plane, List<Point> corners) {}

    private final Material material;
    private final List<Face> faces;

    private Brush(Material material, List<Face> faces) {
        this.material = material;
        this.faces = List.copyOf(faces);
    }

    /** The brush behind {@code planes}, or nothing if they enclose no volume or leave it open. */
    public static Optional<Brush> of(Material material, List<Plane> planes) {
        if (planes.size() > MAX_PLANES) {
            throw new IllegalArgumentException("a brush may have " + MAX_PLANES + " planes, not " + planes.size());
        }
        List<Face> faces = Outlines.facesOf(planes);
        boolean closed = faces.size() >= 4
                && faces.stream().flatMap(face -> face.corners().stream()).allMatch(Brush::isInRange);
        return closed ? Optional.of(new Brush(material, faces)) : Optional.empty();
    }

    /** The box between a lowest and a highest corner. */
    public static Brush box(Material material, Point min, Point max) {
        return of(material, boxPlanes(min, max))
                .orElseThrow(() -> new IllegalArgumentException("there is no box from " + min + " to " + max));
    }

    static List<Plane> boxPlanes(Point min, Point max) {
        var planes = new ArrayList<Plane>();
        for (Point axis : Bevels.AXES) {
            planes.add(new Plane(axis, axis.dot(min)).flipped());
            planes.add(new Plane(axis, axis.dot(max)));
        }
        return planes;
    }

    static boolean isInRange(Point point) {
        return Math.abs(point.x()) <= MAX_COORDINATE
                && Math.abs(point.y()) <= MAX_COORDINATE
                && Math.abs(point.z()) <= MAX_COORDINATE;
    }

    public Material material() {
        return material;
    }

    /** The sides, in the order of their planes. A plane that cuts nothing off has none. */
    public List<Face> faces() {
        return faces;
    }

    /** Each corner once. */
    public List<Point> corners() {
        return faces.stream()
                .flatMap(face -> face.corners().stream())
                .distinct()
                .toList();
    }

    /**
     * The planes that a sweep of an upright box needs: those of the bounding box (-x, +x, -y, +y, -z, +z), the other
     * faces, then the edge bevels. Without bevels the box would catch on the empty space beside slanted edges.
     */
    public List<Plane> sweepPlanes() {
        return Bevels.around(faces);
    }
}
