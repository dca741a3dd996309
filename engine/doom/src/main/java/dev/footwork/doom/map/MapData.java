package dev.footwork.doom.map;

import java.util.List;

/**
 * One map, read and checked: every index is in range, and the BSP tree has no cycle. Faults that the game forgives
 * have been mended in its way. Coordinates and heights are raw 16.16.
 *
 * @param source the file that holds the map, for messages
 * @param nodes the BSP tree, root last; empty if there is one subsector
 */
public record MapData(
        String name,
        String source,
        List<Thing> things,
        List<Line> lines,
        List<Sector> sectors,
        List<Subsector> subsectors,
        List<Node> nodes,
        Blockmap blockmap,
        Reject reject) {
    /** In place of a sector's number: this side of the line has none. */
    public static final int NO_SECTOR = -1;

    /**
     * An entry of THINGS.
     *
     * @param degrees the facing, as stored
     * @param number the type, as editors number it
     */
    public record Thing(int x, int y, int degrees, int number, int flags) {}

    /**
     * An entry of LINEDEFS with its vertices and sidedefs looked up.
     *
     * @param back the sector on the left, or {@link #NO_SECTOR}
     * @param lowerTextureHeight of the shorter lower texture of its two sides; the largest int if it has one side
     */
    public record Line(
            int x1,
            int y1,
            int x2,
            int y2,
            int flags,
            int special,
            int tag,
            int front,
            int back,
            int lowerTextureHeight) {
        public static final int BLOCKING = 1;
        public static final int BLOCKS_MONSTERS = 2;
        public static final int TWO_SIDED = 4;
        public static final int SECRET = 32;
        public static final int BLOCKS_SOUND = 64;
    }

    /** An entry of SECTORS. Flat names are in upper case. */
    public record Sector(
            int floor, int ceiling, String floorFlat, String ceilingFlat, int light, int special, int tag) {}

    /** A leaf of the BSP tree. */
    public record Subsector(int sector, List<Seg> segs) {}

    /**
     * A piece of a subsector's edge.
     *
     * @param side 0 if it runs along the front of its line, 1 along the back
     */
    public record Seg(int x1, int y1, int x2, int y2, int line, int side) {}

    /** A dividing line. A child of 0 or more is a node; a negative one is the subsector {@code ~child}. */
    public record Node(int x, int y, int dx, int dy, int right, int left) {}

    /**
     * The grid of 128-unit cells.
     *
     * @param cells the lines of each cell as stored, a leading 0 included, row by row from the south-west. Cells may
     *     share an array, and nobody may change one.
     */
    public record Blockmap(int originX, int originY, int columns, int rows, List<int[]> cells) {}

    /** The REJECT table, already padded as the game pads it. */
    @FunctionalInterface
    public interface Reject {
        boolean hides(int lookerSector, int targetSector);
    }
}
