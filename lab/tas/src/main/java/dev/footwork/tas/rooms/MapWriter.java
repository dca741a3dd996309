package dev.footwork.tas.rooms;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.wad.Lump;
import dev.footwork.doom.wad.Wad;
import dev.footwork.tas.rooms.Room.Edge;
import dev.footwork.tas.rooms.Room.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes rooms as a vanilla map with its nodes, REJECT and BLOCKMAP. Where two rooms touch, the way is open. */
public final class MapWriter {
    /** A thing that is there on every skill. */
    public record Thing(int x, int y, int degrees, int number) {}

    /** A wall with a texture and a special of its own. */
    public record Switch(String texture, int special) {}

    private static final int ALL_SKILLS = 7;
    private static final int NONE = 0xffff;
    private static final int CELL = 128;
    private static final int BLOCKMAP_MARGIN = 8;
    private static final int BLOCKMAP_HEADER_WORDS = 4;

    private final List<Room> rooms;
    private final Map<Edge, Switch> switches;
    private final List<Point> vertices;
    private final Map<Edge, Room> owners = new LinkedHashMap<>();
    /** Every edge is one sidedef and one seg, in this order. */
    private final List<Edge> sides;

    private final List<Edge> lines = new ArrayList<>();

    public MapWriter(List<Room> rooms, Map<Edge, Switch> switches) {
        this.rooms = rooms;
        this.switches = switches;
        vertices = rooms.stream()
                .flatMap(room -> room.corners().stream())
                .distinct()
                .toList();
        for (Room room : rooms) {
            for (Edge edge : room.edges(vertices)) {
                owners.put(edge, room);
                if (!owners.containsKey(edge.reversed())) {
                    lines.add(edge);
                }
            }
        }
        sides = List.copyOf(owners.keySet());
    }

    public byte[] wad(String name, List<Thing> things) {
        var placed = new Words();
        things.forEach(thing -> placed.put(thing.x(), thing.y(), thing.degrees(), thing.number(), ALL_SKILLS));
        var points = new Words();
        vertices.forEach(point -> points.put(point.x(), point.y()));
        return Wad.write(List.of(
                Lump.of(name, new byte[0]),
                placed.as("THINGS"),
                linedefs(),
                sidedefs(),
                points.as("VERTEXES"),
                segs(),
                subsectors(),
                RoomTree.build(rooms),
                sectors(),
                Lump.of("REJECT", new byte[(rooms.size() * rooms.size() + 7) / 8]),
                blockmap()));
    }

    private Lump linedefs() {
        var out = new Words();
        for (Edge line : lines) {
            int back = sides.indexOf(line.reversed());
            Switch action = switches.get(line);
            out.put(vertices.indexOf(line.from()), vertices.indexOf(line.to()));
            out.put(back < 0 ? MapData.Line.BLOCKING : MapData.Line.TWO_SIDED);
            out.put(action == null ? 0 : action.special(), 0, sides.indexOf(line), back < 0 ? NONE : back);
        }
        return out.as("LINEDEFS");
    }

    private Lump sidedefs() {
        var out = new Words();
        owners.forEach((edge, room) -> {
            Switch action = switches.get(edge);
            String wall = action == null ? room.look().wall() : action.texture();
            boolean open = owners.containsKey(edge.reversed());
            out.put(0, 0)
                    .putNames(open ? wall : "-", open ? wall : "-", open ? "-" : wall)
                    .put(rooms.indexOf(room));
        });
        return out.as("SIDEDEFS");
    }

    private Lump segs() {
        var out = new Words();
        for (Edge edge : sides) {
            boolean front = lines.contains(edge);
            int angle = (int) Math.round(StrictMath.atan2(edge.dy(), edge.dx()) / Math.PI * 0x8000);
            out.put(vertices.indexOf(edge.from()), vertices.indexOf(edge.to()), angle);
            out.put(lines.indexOf(front ? edge : edge.reversed()), front ? 0 : 1, 0);
        }
        return out.as("SEGS");
    }

    private Lump subsectors() {
        var out = new Words();
        for (Room room : rooms) {
            List<Edge> edges = room.edges(vertices);
            out.put(edges.size(), sides.indexOf(edges.get(0)));
        }
        return out.as("SSECTORS");
    }

    private Lump sectors() {
        var out = new Words();
        for (Room room : rooms) {
            out.put(room.floor(), room.ceiling())
                    .putNames(room.look().floorFlat(), room.look().ceilingFlat())
                    .put(room.look().light(), 0, 0);
        }
        return out.as("SECTORS");
    }

    /** A cell lists each line whose bounds it touches, after the leading 0 that engines expect. */
    private Lump blockmap() {
        int[] bounds = RoomTree.bounds(rooms);
        int south = bounds[1] - BLOCKMAP_MARGIN;
        int west = bounds[2] - BLOCKMAP_MARGIN;
        int rows = (bounds[0] - south) / CELL + 1;
        int columns = (bounds[3] - west) / CELL + 1;
        var out = new Words().put(west, south, columns, rows);
        var lists = new ArrayList<int[]>();
        int offset = BLOCKMAP_HEADER_WORDS + rows * columns;
        for (int cell = 0; cell < rows * columns; cell++) {
            int[] list = linesIn(west + cell % columns * CELL, south + cell / columns * CELL);
            lists.add(list);
            out.put(offset);
            offset += list.length + 2;
        }
        lists.forEach(list -> out.put(0).put(list).put(NONE));
        return out.as("BLOCKMAP");
    }

    private int[] linesIn(int west, int south) {
        return IntStream.range(0, lines.size())
                .filter(number -> {
                    Edge line = lines.get(number);
                    return reaches(line.from().x(), line.to().x(), west)
                            && reaches(line.from().y(), line.to().y(), south);
                })
                .toArray();
    }

    private static boolean reaches(int from, int to, int cellStart) {
        return Math.max(from, to) >= cellStart && Math.min(from, to) <= cellStart + CELL;
    }
}
