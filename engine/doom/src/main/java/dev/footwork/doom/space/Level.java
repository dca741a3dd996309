package dev.footwork.doom.space;

import dev.footwork.doom.map.MapData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/** The part of a map that never changes, laid out for the game. Nobody writes to its arrays, so threads share it. */
public final class Level {
    public final MapData map;
    public final Line[] lines;
    public final MapData.Node[] nodes;
    /** The lines of each subsector's segs. */
    public final Line[][] subsectorLines;
    /** The lines of each sector, in the map's order. */
    public final Line[][] sectorLines;

    final int[] subsectorSectors;
    final Line[][] cellLines;

    public Level(MapData map) {
        this.map = map;
        lines = new Line[map.lines().size()];
        Arrays.setAll(lines, i -> new Line(i, map.lines().get(i)));
        nodes = map.nodes().toArray(new MapData.Node[0]);
        subsectorSectors = new int[map.subsectors().size()];
        subsectorLines = new Line[subsectorSectors.length][];
        for (int i = 0; i < subsectorSectors.length; i++) {
            MapData.Subsector subsector = map.subsectors().get(i);
            subsectorSectors[i] = subsector.sector();
            subsectorLines[i] = new Line[subsector.segs().size()];
            Arrays.setAll(
                    subsectorLines[i], seg -> lines[subsector.segs().get(seg).line()]);
        }
        sectorLines = groupBySector();
        cellLines = resolveCells();
    }

    /** The same level with other lines in its cells. */
    Level(Level whole, Line[][] cellLines) {
        map = whole.map;
        lines = whole.lines;
        subsectorLines = whole.subsectorLines;
        sectorLines = whole.sectorLines;
        subsectorSectors = whole.subsectorSectors;
        nodes = whole.nodes;
        this.cellLines = cellLines;
    }

    /** The root of the BSP tree, numbered as a child is. */
    public int root() {
        return nodes.length - 1;
    }

    /** The child of a node on whose side a point is. */
    static int childAt(MapData.Node node, int x, int y) {
        return Sides.behindPartition(x - node.x(), y - node.y(), node.dx(), node.dy()) ? node.left() : node.right();
    }

    private Line[][] groupBySector() {
        List<List<Line>> groups = new ArrayList<>();
        for (int sector = 0; sector < map.sectors().size(); sector++) {
            groups.add(new ArrayList<>());
        }
        for (Line line : lines) {
            groups.get(line.front).add(line);
            if (line.hasBack() && line.back != line.front) {
                groups.get(line.back).add(line);
            }
        }
        return groups.stream().map(group -> group.toArray(new Line[0])).toArray(Line[][]::new);
    }

    /** A line is tested once in a query, so its repeats within one cell are left out here. */
    private Line[][] resolveCells() {
        List<int[]> cells = map.blockmap().cells();
        Line[][] resolved = new Line[cells.size()][];
        IdentityHashMap<int[], Line[]> shared = new IdentityHashMap<>();
        int[] lastCell = new int[lines.length];
        for (int cell = 0; cell < resolved.length; cell++) {
            Line[] list = shared.get(cells.get(cell));
            if (list == null) {
                List<Line> distinct = new ArrayList<>();
                for (int line : cells.get(cell)) {
                    if (lastCell[line] != cell + 1) {
                        lastCell[line] = cell + 1;
                        distinct.add(lines[line]);
                    }
                }
                list = distinct.toArray(new Line[0]);
                shared.put(cells.get(cell), list);
            }
            resolved[cell] = list;
        }
        return resolved;
    }
}
