package dev.footwork.doom.play;

import static dev.footwork.doom.space.Fixed.div;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Sides;
import dev.footwork.doom.space.Terrain;
import dev.footwork.doom.space.Visits;

/** Whether one thing can see another, by a walk through the BSP tree. It changes nothing. Vanilla: P_CheckSight. */
final class Sight {
    private final Terrain terrain;
    private final MapData.Node[] nodes;
    private final Visits visits;
    /** The far sides still to be walked. A stack, since a tree can be as deep as it has nodes. */
    private final int[] pending;

    private int fromX;
    private int fromY;
    private int toX;
    private int toY;
    private int eyes;
    private int topSlope;
    private int bottomSlope;

    Sight(Terrain terrain) {
        this.terrain = terrain;
        nodes = terrain.level.nodes;
        visits = new Visits(terrain.level.lines.length);
        pending = new int[nodes.length + 1];
    }

    boolean sees(Thing looker, Thing target) {
        if (terrain.level.map.reject().hides(looker.sector(), target.sector())) {
            return false;
        }
        fromX = looker.x();
        fromY = looker.y();
        toX = target.x();
        toY = target.y();
        eyes = looker.z() + looker.height() - (looker.height() >> 2);
        topSlope = target.z() + target.height() - eyes;
        bottomSlope = target.z() - eyes;
        visits.startQuery();
        return walkTree();
    }

    private boolean walkTree() {
        int count = 0;
        pending[count++] = terrain.level.root();
        while (count > 0) {
            int child = pending[--count];
            while (child >= 0) {
                MapData.Node node = nodes[child];
                int side = Sides.forSight(fromX, fromY, node.x(), node.y(), node.dx(), node.dy()) & 1;
                if (side != Sides.forSight(toX, toY, node.x(), node.y(), node.dx(), node.dy())) {
                    pending[count++] = side == 0 ? node.left() : node.right();
                }
                child = side == 0 ? node.right() : node.left();
            }
            for (Line line : terrain.level.subsectorLines[~child]) {
                if (isCrossed(line) && visits.isFirst(line.index) && !seesPast(line)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isCrossed(Line line) {
        int dx = toX - fromX;
        int dy = toY - fromY;
        return Sides.forSight(line.x, line.y, fromX, fromY, dx, dy)
                        != Sides.forSight(line.x + line.dx, line.y + line.dy, fromX, fromY, dx, dy)
                && Sides.forSight(fromX, fromY, line.x, line.y, line.dx, line.dy)
                        != Sides.forSight(toX, toY, line.x, line.y, line.dx, line.dy);
    }

    private boolean seesPast(Line line) {
        if (!line.isTwoSided()) {
            return false;
        }
        boolean floorsDiffer = terrain.floorsDiffer(line);
        boolean ceilingsDiffer = terrain.ceilingsDiffer(line);
        if (!floorsDiffer && !ceilingsDiffer) {
            return true;
        }
        if (!terrain.isOpen(line)) {
            return false;
        }
        int fraction = Sides.meeting(toX - fromX, toY - fromY, line.x - fromX, line.y - fromY, line.dx, line.dy);
        if (floorsDiffer) {
            bottomSlope = Math.max(bottomSlope, div(terrain.openingBottom(line) - eyes, fraction));
        }
        if (ceilingsDiffer) {
            topSlope = Math.min(topSlope, div(terrain.openingTop(line) - eyes, fraction));
        }
        return topSlope > bottomSlope;
    }
}
