package dev.footwork.tas.rooms;

import dev.footwork.doom.wad.Lump;
import dev.footwork.tas.rooms.Room.Edge;
import dev.footwork.tas.rooms.Room.Point;
import java.util.List;

/** The NODES of a map whose rooms can be told apart by straight cuts that pass through none of them. */
final class RoomTree {
    private static final int SUBSECTOR = 0x8000;

    private final List<Room> rooms;
    private final Words nodes = new Words();
    private int count;

    private RoomTree(List<Room> rooms) {
        this.rooms = rooms;
    }

    /** Room N is subsector N. */
    static Lump build(List<Room> rooms) {
        var tree = new RoomTree(rooms);
        tree.divide(rooms);
        return tree.nodes.as("NODES");
    }

    /** North, south, west and east. */
    static int[] bounds(List<Room> rooms) {
        List<Point> corners =
                rooms.stream().flatMap(room -> room.corners().stream()).toList();
        var x = corners.stream().mapToInt(Point::x).summaryStatistics();
        var y = corners.stream().mapToInt(Point::y).summaryStatistics();
        return new int[] {y.getMax(), y.getMin(), x.getMin(), x.getMax()};
    }

    /** Writes the nodes for these rooms, root last, and returns the root as a child. */
    private int divide(List<Room> part) {
        if (part.size() == 1) {
            return SUBSECTOR | rooms.indexOf(part.get(0));
        }
        for (Room room : part) {
            for (Edge cut : room.edges(room.corners())) {
                List<Room> right = whollyRightOf(cut, part);
                List<Room> left = whollyRightOf(cut.reversed(), part);
                if (!left.isEmpty() && left.size() + right.size() == part.size()) {
                    int rightChild = divide(right);
                    int leftChild = divide(left);
                    nodes.put(cut.from().x(), cut.from().y(), cut.dx(), cut.dy());
                    nodes.put(bounds(right)).put(bounds(left)).put(rightChild, leftChild);
                    return count++;
                }
            }
        }
        throw new IllegalArgumentException("no straight cut divides these rooms: " + part);
    }

    private static List<Room> whollyRightOf(Edge cut, List<Room> part) {
        return part.stream()
                .filter(room -> room.corners().stream().allMatch(corner -> cut.side(corner) >= 0))
                .toList();
    }
}
