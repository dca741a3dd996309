package dev.footwork.quake.world;

import dev.footwork.brushes.Bounds;
import dev.footwork.brushes.Brush;
import dev.footwork.brushes.BrushLevel;
import dev.footwork.brushes.Material;
import dev.footwork.brushes.Plane;
import dev.footwork.brushes.Point;
import java.util.ArrayList;
import java.util.List;

/** A compiled level of Quake and QuakeWorld. Only model 0, the world, is read. */
final class QuakeBsp implements LevelData {
    static final int VERSION = 29;

    /** The solid outside of a level is endless. As brushes it is cut off this far beyond the level. */
    private static final Point SHELL = new Point(32, 32, 32);

    /** Extended compilers count nodes past 32767, and keep only the numbers from here on for contents. */
    private static final int FIRST_CONTENTS_CODE = 0xFFF0;

    private final Hull points;
    private final Hull players;
    private final Bounds bounds;
    private final List<BrushLevel.Start> starts;
    private final Lazy<BrushLevel> geometry = new Lazy<>(this::leavesAsBrushes);
    private final Lazy<BrushSet> brushes = new Lazy<>(() -> BrushSet.of(geometry()));

    QuakeBsp(String source, byte[] file) {
        Lump planes = lump(source, file, 1, "planes", 20);
        Lump nodes = lump(source, file, 5, "nodes", 24);
        Lump clipNodes = lump(source, file, 9, "clip nodes", 8);
        Lump leaves = lump(source, file, 10, "leaves", 28);
        Lump models = lump(source, file, 14, "models", 64);
        points = new Hull(new PlaneTree(nodes, planes, slot -> pointChild(nodes, leaves, slot)), models.getInt(0, 36));
        players =
                new Hull(new PlaneTree(clipNodes, planes, slot -> playerChild(clipNodes, slot)), models.getInt(0, 40));
        points.nodes().check(points.root(), false, nodes);
        players.nodes().check(players.root(), true, clipNodes);
        bounds = new Bounds(models.point(0, 0).minus(SHELL), models.point(0, 12).plus(SHELL));
        starts = lump(source, file, 0, "entities", 1).starts();
    }

    private static Lump lump(String source, byte[] file, int number, String name, int recordSize) {
        return new Lump(source, file, 4 + 8 * number, name, recordSize);
    }

    private static int childCode(Lump nodes, int slot) {
        return Short.toUnsignedInt(nodes.getShort(slot / 2, 4 + 2 * (slot % 2)));
    }

    private static int pointChild(Lump nodes, Lump leaves, int slot) {
        int code = childCode(nodes, slot);
        if (code < nodes.count()) {
            return code;
        }
        int contents = leaves.getInt(0xFFFF - code, 0);
        if (contents >= 0) {
            throw leaves.fault("leaf " + (0xFFFF - code) + " has the unknown contents " + contents);
        }
        return contents;
    }

    private static int playerChild(Lump clipNodes, int slot) {
        int code = childCode(clipNodes, slot);
        return code >= FIRST_CONTENTS_CODE ? code - 0x10000 : code;
    }

    @Override
    public Collision collision(SweepStyle style) {
        return style.usesHulls()
                ? new HullCollision(points, players, style)
                : new BrushCollision(brushes.get(), null, style);
    }

    @Override
    public List<BrushLevel.Start> starts() {
        return starts;
    }

    @Override
    public BrushLevel geometry() {
        return geometry.get();
    }

    /** The file keeps no brushes, but each leaf is convex. Invisible walls are lost: only the grown hulls have them. */
    private BrushLevel leavesAsBrushes() {
        var found = new ArrayList<Brush>();
        collect(points.root(), new ArrayList<>(bounds.planes()), found);
        return new BrushLevel(found, List.of(), starts);
    }

    private void collect(int node, List<Plane> above, List<Brush> found) {
        if (node < 0) {
            if (node != Hull.EMPTY) {
                Material material = node == Hull.SKY ? Material.SOLID : Contents.materialOf(Hull.contentsOf(node));
                Brush.of(material, above).ifPresent(found::add);
            }
            return;
        }
        PlaneTree tree = points.nodes();
        var plane = new Plane(
                new Point(tree.plane(node, 0), tree.plane(node, 1), tree.plane(node, 2)), tree.plane(node, 3));
        above.add(plane.flipped());
        collect(tree.front(node), above, found);
        above.set(above.size() - 1, plane);
        collect(tree.back(node), above, found);
        above.remove(above.size() - 1);
    }
}
