package dev.footwork.quake.world;

import dev.footwork.brushes.Brush;
import dev.footwork.brushes.BrushLevel;
import dev.footwork.brushes.Material;
import dev.footwork.brushes.Patch;
import dev.footwork.brushes.Plane;
import java.util.Arrays;
import java.util.List;

/** The bevelled brushes of a level, packed for sweeping. Their order breaks ties. Immutable. */
final class BrushSet {
    static final byte PLAIN = 0;
    static final byte SLICK = 1;
    static final byte LADDER = 2;

    /** Four numbers to a side: the normal and the distance. */
    final float[] planes;
    /** For each side: {@link #PLAIN}, {@link #SLICK} or {@link #LADDER}. */
    final byte[] surfaces;
    /** For each brush, and one more for the end of the last. */
    final int[] firstSide;

    final int[] contents;
    /** Six numbers to a brush: its lowest corner, then its highest. */
    final float[] bounds;

    /** The brushes from this number on are facets of patches. */
    final int firstFacet;

    final BoundsTree index;

    private BrushSet(Builder from) {
        planes = Arrays.copyOf(from.planes, 4 * from.sides);
        surfaces = Arrays.copyOf(from.surfaces, from.sides);
        firstSide = Arrays.copyOf(from.firstSide, from.brushes + 1);
        contents = Arrays.copyOf(from.contents, from.brushes);
        firstFacet = from.brushes - from.facets;
        bounds = new float[6 * from.brushes];
        for (int brush = 0; brush < from.brushes; brush++) {
            findBounds(brush);
        }
        index = new BoundsTree(bounds);
    }

    static BrushSet of(BrushLevel level) {
        var builder = new Builder();
        for (Brush brush : level.brushes()) {
            builder.add(brush.sweepPlanes(), brush.material());
        }
        builder.addPatches(level.patches());
        return builder.build();
    }

    static byte surfaceOf(Material material) {
        return switch (material) {
            case SLICK -> SLICK;
            case LADDER -> LADDER;
            default -> PLAIN;
        };
    }

    int size() {
        return contents.length;
    }

    /** Taken from the axial planes alone, so whatever is outside the bounds is in front of one of the planes. */
    private void findBounds(int brush) {
        int at = 6 * brush;
        Arrays.fill(bounds, at, at + 3, -Float.MAX_VALUE);
        Arrays.fill(bounds, at + 3, at + 6, Float.MAX_VALUE);
        for (int plane = 4 * firstSide[brush]; plane < 4 * firstSide[brush + 1]; plane += 4) {
            for (int axis = 0; axis < 3; axis++) {
                boolean axial = planes[plane + (axis + 1) % 3] == 0 && planes[plane + (axis + 2) % 3] == 0;
                if (axial && planes[plane + axis] == -1) {
                    bounds[at + axis] = Math.max(bounds[at + axis], -planes[plane + 3]);
                } else if (axial && planes[plane + axis] == 1) {
                    bounds[at + 3 + axis] = Math.min(bounds[at + 3 + axis], planes[plane + 3]);
                }
            }
        }
    }

    /** Takes the sides of a brush, then its end, and so on. */
    static final class Builder {
        private float[] planes = new float[4 * 64];
        private byte[] surfaces = new byte[64];
        private int[] firstSide = new int[64];
        private int[] contents = new int[64];
        private int sides;
        private int brushes;
        private int facets;

        void addSide(float nx, float ny, float nz, float distance, byte surface) {
            if (sides == surfaces.length) {
                planes = Arrays.copyOf(planes, 8 * sides);
                surfaces = Arrays.copyOf(surfaces, 2 * sides);
            }
            planes[4 * sides] = nx;
            planes[4 * sides + 1] = ny;
            planes[4 * sides + 2] = nz;
            planes[4 * sides + 3] = distance;
            surfaces[sides++] = surface;
        }

        /** Returns the brush's number. */
        int endBrush(int itsContents) {
            if (brushes + 1 == firstSide.length) {
                firstSide = Arrays.copyOf(firstSide, 2 * firstSide.length);
                contents = Arrays.copyOf(contents, firstSide.length);
            }
            contents[brushes] = itsContents;
            firstSide[brushes + 1] = sides;
            return brushes++;
        }

        /** Each facet becomes a brush with no thickness. They come last. */
        void addPatches(List<Patch> patches) {
            for (Patch patch : patches) {
                for (Patch.Facet facet : patch.facets()) {
                    add(facet.sweepPlanes(), patch.material());
                    facets++;
                }
            }
        }

        private void add(List<Plane> sweepPlanes, Material material) {
            for (Plane plane : sweepPlanes) {
                addSide(
                        (float) plane.normal().x(),
                        (float) plane.normal().y(),
                        (float) plane.normal().z(),
                        (float) plane.distance(),
                        surfaceOf(material));
            }
            endBrush(Contents.of(material));
        }

        int size() {
            return brushes;
        }

        BrushSet build() {
            return new BrushSet(this);
        }
    }
}
