package dev.footwork.doom.space;

import dev.footwork.doom.map.MapData;

/** Lists every sector that the BSP tree can give for a point of an area. One may come up more than once. */
public final class SectorWalk {
    private final Level level;
    private final Area area = new Area();
    private final int[] pending;
    private int count;

    public SectorWalk(Level level) {
        this.level = level;
        pending = new int[level.nodes.length + 1];
    }

    public SectorWalk start(Area within) {
        area.set(within);
        pending[0] = level.root();
        count = 1;
        return this;
    }

    /** The next sector, or -1. */
    public int next() {
        if (count == 0) {
            return -1;
        }
        int child = pending[--count];
        while (child >= 0) {
            MapData.Node node = level.nodes[child];
            if (area.mayStraddle(node.x(), node.y(), node.dx(), node.dy())) {
                pending[count++] = node.left();
                child = node.right();
            } else {
                child = Level.childAt(node, (int) area.left, (int) area.bottom);
            }
        }
        return level.subsectorSectors[~child];
    }
}
