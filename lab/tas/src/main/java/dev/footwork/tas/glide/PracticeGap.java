package dev.footwork.tas.glide;

import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.tas.rooms.MapWriter;
import dev.footwork.tas.rooms.MapWriter.Thing;
import dev.footwork.tas.rooms.Room;
import dev.footwork.tas.rooms.Room.Look;
import dev.footwork.tas.rooms.Room.Point;
import dev.footwork.tas.scan.Direction;
import dev.footwork.tas.scan.StillMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The usual kinds of gap, each in a small map of its own. The gap begins at (0, 0), and the player starts before it. */
public enum PracticeGap {
    SLOT,
    /** Two bars of 8 by 8. */
    BARS,
    /** Two solid things. */
    PILLARS,
    GUIDE_LEFT,
    GUIDE_RIGHT;

    // Strong colours, so that the edges can be told apart on the screen.
    private static final Look FRONT = new Look("REDWALL", "FLAT1", "FLAT1", 255);
    private static final Look INSIDE = new Look("COMPBLUE", "FLAT1", "FLAT1", 255);
    private static final Look BEYOND = new Look("REDWALL", "FLAT20", "FLAT20", 255);

    private static final int SIZE = 100;
    private static final int HALF_GAP = 16;
    private static final int TALL_PILLAR = 30;
    private static final int PLAYER = 1;

    /** A PWAD for Doom II whose MAP01 has this gap, to be passed going in {@code direction}. */
    public byte[] wad(Direction direction) {
        List<Room> rooms = rooms().stream()
                .map(room -> new Room(
                        room.look(),
                        room.floor(),
                        room.ceiling(),
                        room.corners().stream()
                                .map(corner -> turned(corner.x(), corner.y(), direction))
                                .toList()))
                .toList();
        var things = new ArrayList<>(List.of(thing(-48, 0, PLAYER, direction)));
        if (this == PILLARS) {
            things.add(thing(HALF_GAP, 2 * HALF_GAP, TALL_PILLAR, direction));
            things.add(thing(HALF_GAP, -2 * HALF_GAP, TALL_PILLAR, direction));
        }
        return new MapWriter(rooms, Map.of()).wad("MAP01", things);
    }

    public Gap going(Direction direction) {
        GameFiles files = GameFiles.of("practice gap", wad(direction), warning -> {});
        return Gap.allIn(StillMap.atStart(files, Rules.vanilla(), "MAP01", 4)).stream()
                .filter(gap -> gap.direction() == direction)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Laid out going east. */
    private List<Room> rooms() {
        int depth = this == BARS ? 8 : this == PILLARS ? 32 : 16;
        int opening = this == PILLARS ? SIZE : HALF_GAP;
        var rooms = new ArrayList<>(List.of(
                box(FRONT, -SIZE, this == GUIDE_RIGHT ? -HALF_GAP : -SIZE, 0, this == GUIDE_LEFT ? HALF_GAP : SIZE),
                box(INSIDE, 0, -opening, depth, opening),
                box(BEYOND, depth, -SIZE, SIZE, SIZE)));
        if (this == BARS) {
            rooms.add(box(INSIDE, 0, HALF_GAP + depth, depth, SIZE));
            rooms.add(box(INSIDE, 0, -SIZE, depth, -HALF_GAP - depth));
        }
        return rooms;
    }

    private static Room box(Look look, int west, int south, int east, int north) {
        return Room.box(look, 0, 128, west, south, east, north);
    }

    private static Thing thing(int x, int y, int number, Direction direction) {
        Point at = turned(x, y, direction);
        return new Thing(at.x(), at.y(), 90 * (direction.angle >>> 30), number);
    }

    private static Point turned(int x, int y, Direction direction) {
        return new Point(x * direction.dx - y * direction.dy, x * direction.dy + y * direction.dx);
    }
}
