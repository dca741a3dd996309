package dev.footwork.quake.world;

import dev.footwork.brushes.Brush;
import dev.footwork.brushes.BrushLevel;
import dev.footwork.brushes.Material;
import dev.footwork.brushes.Patch;
import dev.footwork.brushes.Plane;
import dev.footwork.brushes.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A compiled level of Quake III. Only model 0, the world, is read. */
final class Quake3Bsp implements LevelData {
    static final int VERSION = 46;

    private static final int SLICK_SURFACE = 2;
    private static final int PATCH_TYPE = 2;
    private static final int UNLISTED = -1;
    private static final int MAX_SIDES = 1 << 22;
    private static final int MAX_LEAF_ENTRIES = 1 << 23;

    /** Each of the file's content bits, beside ours. Any other bit is {@link Contents#OTHER}. */
    private static final int[][] CONTENT_BITS = {
        {1, Contents.SOLID},
        {8, Contents.LAVA},
        {16, Contents.SLIME},
        {32, Contents.WATER},
        {0x10000, Contents.CLIP},
        {0x2000000, Contents.CLIP}
    };

    private final String source;
    private final byte[] file;
    private final Lump shaders;
    private final Lump planes;
    private final Lump sides;
    private final Lump brushLump;
    private final BrushSet.Builder builder = new BrushSet.Builder();

    private final BrushTree tree;
    private final BrushSet brushes;
    private final List<Patch> patches;
    private final List<BrushLevel.Start> starts;
    private final Lazy<BrushLevel> geometry = new Lazy<>(this::outlineBrushes);

    Quake3Bsp(String source, byte[] file) {
        this.source = source;
        this.file = file;
        shaders = lump(1, "shaders", 72);
        planes = lump(2, "planes", 16);
        brushLump = lump(8, "brushes", 12);
        sides = lump(9, "brush sides", 8);
        tree = readTreeAndBrushes();
        patches = readPatches();
        builder.addPatches(patches);
        brushes = builder.build();
        starts = lump(0, "entities", 1).starts();
    }

    @Override
    public Collision collision(SweepStyle style) {
        return new BrushCollision(brushes, tree, style);
    }

    @Override
    public List<BrushLevel.Start> starts() {
        return starts;
    }

    @Override
    public BrushLevel geometry() {
        return geometry.get();
    }

    private Lump lump(int number, String name, int recordSize) {
        return new Lump(source, file, 8 + 8 * number, name, recordSize);
    }

    /** The game finds brushes through the tree alone, so a brush that no leaf lists is not in the world. */
    private BrushTree readTreeAndBrushes() {
        Lump nodeLump = lump(3, "nodes", 36);
        Lump leafLump = lump(4, "leaves", 48);
        var nodes = new PlaneTree(nodeLump, planes, slot -> nodeLump.getInt(slot / 2, 4 + 4 * (slot % 2)));
        nodes.check(BrushTree.ROOT, false, nodeLump);
        int[][] leaves = new int[leafLump.count()][];
        readLeaves(nodes, BrushTree.ROOT, leafLump, lump(6, "leaf brushes", 4), leaves, 0);

        boolean[] listed = new boolean[brushLump.count()];
        Arrays.stream(leaves)
                .filter(leaf -> leaf != null)
                .flatMapToInt(Arrays::stream)
                .forEach(brush -> listed[brush] = true);
        int[] numbers = new int[listed.length];
        long sideCount = 0;
        for (int brush = 0; brush < listed.length; brush++) {
            sideCount += listed[brush] ? brushLump.getInt(brush, 4) : 0;
            if (sideCount > MAX_SIDES) {
                throw brushLump.fault("more than the limit of " + MAX_SIDES + " sides");
            }
            numbers[brush] = listed[brush] ? readBrush(brush) : UNLISTED;
        }
        Arrays.setAll(
                leaves,
                leaf -> leaves[leaf] == null
                        ? new int[0]
                        : Arrays.stream(leaves[leaf])
                                .map(brush -> numbers[brush])
                                .filter(brush -> brush != UNLISTED)
                                .toArray());
        return new BrushTree(nodes, leaves, builder.size());
    }

    /** Returns how many entries the leaves read so far hold. */
    private long readLeaves(
            PlaneTree nodes, int node, Lump leafLump, Lump entries, int[][] leaves, long entriesBefore) {
        if (node >= 0) {
            long soFar = readLeaves(nodes, nodes.front(node), leafLump, entries, leaves, entriesBefore);
            return readLeaves(nodes, nodes.back(node), leafLump, entries, leaves, soFar);
        }
        int leaf = -1 - node;
        int first = leafLump.getInt(leaf, 40);
        int count = leafLump.getInt(leaf, 44);
        entries.checkRange(first, count);
        if (entriesBefore + count > MAX_LEAF_ENTRIES) {
            throw leafLump.fault("they list more than the limit of " + MAX_LEAF_ENTRIES + " brushes");
        }
        leaves[leaf] = new int[count];
        for (int i = 0; i < count; i++) {
            leaves[leaf][i] = entries.getInt(first + i, 0);
            brushLump.checkRange(leaves[leaf][i], 1);
        }
        return entriesBefore + count;
    }

    private int readBrush(int brush) {
        int first = brushLump.getInt(brush, 0);
        int count = brushLump.getInt(brush, 4);
        sides.checkRange(first, count);
        if (count > Brush.MAX_PLANES) {
            throw brushLump.fault("brush " + brush + " has more than the limit of " + Brush.MAX_PLANES + " sides");
        }
        if (count == 0) {
            return UNLISTED;
        }
        for (int side = first; side < first + count; side++) {
            float[] plane = planes.plane(sides.getInt(side, 0));
            byte surface = isSlick(sides.getInt(side, 4)) ? BrushSet.SLICK : BrushSet.PLAIN;
            builder.addSide(plane[0], plane[1], plane[2], plane[3], surface);
        }
        return builder.endBrush(contentsOf(brushLump.getInt(brush, 8)));
    }

    private List<Patch> readPatches() {
        Lump models = lump(7, "models", 40);
        Lump vertices = lump(10, "vertices", 44);
        Lump surfaces = lump(13, "surfaces", 104);
        int first = models.getInt(0, 24);
        int count = models.getInt(0, 28);
        surfaces.checkRange(first, count);
        var found = new ArrayList<Patch>();
        int facets = 0;
        for (int surface = first; surface < first + count; surface++) {
            if (surfaces.getInt(surface, 8) == PATCH_TYPE
                    && (contentsOf(surfaces.getInt(surface, 0)) & Contents.BLOCKING) != 0) {
                Patch patch = readPatch(surfaces, surface, vertices);
                found.add(patch);
                facets += patch.facetCount();
            }
            if (facets > Patch.MAX_FACETS) {
                throw surfaces.fault("its patches make more than the limit of " + Patch.MAX_FACETS + " triangles");
            }
        }
        return found;
    }

    private Patch readPatch(Lump surfaces, int surface, Lump vertices) {
        int shader = surfaces.getInt(surface, 0);
        int first = surfaces.getInt(surface, 12);
        int count = surfaces.getInt(surface, 16);
        vertices.checkRange(first, count);
        var controls = new ArrayList<Point>();
        for (int vertex = first; vertex < first + count; vertex++) {
            controls.add(vertices.point(vertex, 0));
        }
        try {
            Material material = isSlick(shader) ? Material.SLICK : Contents.materialOf(contentsOf(shader));
            return new Patch(material, surfaces.getInt(surface, 96), controls);
        } catch (IllegalArgumentException e) {
            throw surfaces.fault("record " + surface + ": " + e.getMessage());
        }
    }

    private boolean isSlick(int shader) {
        return (shaders.getInt(shader, 64) & SLICK_SURFACE) != 0;
    }

    private int contentsOf(int shader) {
        int rest = shaders.getInt(shader, 68);
        int contents = 0;
        for (int[] pair : CONTENT_BITS) {
            contents |= (rest & pair[0]) != 0 ? pair[1] : 0;
            rest &= ~pair[0];
        }
        return rest == 0 ? contents : contents | Contents.OTHER;
    }

    private BrushLevel outlineBrushes() {
        var found = new ArrayList<Brush>();
        for (int brush = 0; brush < tree.brushCount(); brush++) {
            int contents = brushes.contents[brush];
            if ((contents & (Contents.BLOCKING | Contents.LIQUID)) == 0) {
                continue;
            }
            var outline = new ArrayList<Plane>();
            boolean slickOnTop = false;
            for (int side = brushes.firstSide[brush]; side < brushes.firstSide[brush + 1]; side++) {
                Plane plane = Lump.toPlane(Arrays.copyOfRange(brushes.planes, 4 * side, 4 * side + 4));
                outline.add(plane);
                slickOnTop |= brushes.surfaces[side] == BrushSet.SLICK
                        && plane.normal().z() > 0;
            }
            Material material = Contents.materialOf(contents);
            Brush.of(slickOnTop && !material.isLiquid() ? Material.SLICK : material, outline)
                    .ifPresent(found::add);
        }
        return new BrushLevel(found, patches, starts);
    }
}
