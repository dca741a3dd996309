package dev.footwork.tas.tour;

import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.demo.Demo;
import dev.footwork.tas.rooms.MapWriter;
import dev.footwork.tas.rooms.MapWriter.Switch;
import dev.footwork.tas.rooms.MapWriter.Thing;
import dev.footwork.tas.rooms.Room;
import dev.footwork.tas.rooms.Room.Edge;
import dev.footwork.tas.rooms.Room.Look;
import dev.footwork.tas.rooms.Room.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * A hall and a vault, joined by a long gallery and by a slot exactly as wide as the player. It is MAP01 of a PWAD that
 * footwork plays alone, and that dsda-doom plays over any Doom II IWAD.
 */
public final class TourMap {
    /** The centre line of the slot, which runs east. In map units. */
    public static final int GAP_Y = 0;

    /** The farthest east that a player gets without entering the slot. */
    public static final int MOUTH_X = 496;

    /** The number of tics in {@link #missedRun} before the one on which the player hits the wall. */
    public static final int RUN_UP_TICS = 26;

    private static final int TICS_AT_THE_WALL = 20;

    private static final Look HALL = new Look("STARTAN2", "FLOOR4_8", "CEIL3_5", 176);
    private static final Look SLOT = new Look("SUPPORT2", "FLAT20", "FLAT20", 224);
    private static final Look GALLERY = new Look("BROWN1", "FLOOR5_2", "CEIL5_2", 144);
    private static final Look VAULT = new Look("STARGR2", "FLAT14", "F_SKY1", 208);

    private static final int PLAYER = 1;
    private static final int SOULSPHERE = 2013;
    private static final int HEALTH_BONUS = 2014;
    private static final int LAMP = 2028;
    private static final int BARREL = 2035;
    private static final int EXIT_SWITCH = 11;

    private TourMap() {}

    /** The bytes of the PWAD. */
    public static byte[] wad() {
        List<Room> rooms = List.of(
                Room.polygon(HALL, 0, 128, 0, -96, 0, 96, 64, 160, 512, 160, 512, -160, 64, -160),
                Room.box(SLOT, 0, 96, 512, GAP_Y - 16, 544, GAP_Y + 16),
                Room.polygon(VAULT, 0, 160, 544, -160, 544, 160, 832, 160, 896, 96, 896, -96, 832, -160),
                Room.box(SLOT, 8, 128, 896, -32, 928, 32),
                Room.box(GALLERY, 16, 112, 96, 160, 192, 208),
                Room.box(GALLERY, 32, 128, 96, 208, 192, 256),
                Room.polygon(GALLERY, 48, 144, 96, 256, 96, 304, 144, 352, 768, 352, 816, 304, 816, 256),
                Room.box(GALLERY, 32, 128, 720, 208, 816, 256),
                Room.box(GALLERY, 16, 112, 720, 160, 816, 208));
        var exit = new Edge(new Point(928, 32), new Point(928, -32));
        List<Thing> things = List.of(
                new Thing(96, -113, 0, PLAYER),
                new Thing(768, 0, 0, SOULSPHERE),
                new Thing(480, 96, 0, LAMP),
                new Thing(480, -96, 0, LAMP),
                new Thing(40, 64, 0, BARREL),
                new Thing(64, 96, 0, BARREL),
                new Thing(352, 304, 0, HEALTH_BONUS),
                new Thing(456, 304, 0, HEALTH_BONUS),
                new Thing(560, 304, 0, HEALTH_BONUS));
        return new MapWriter(rooms, Map.of(exit, new Switch("SW1COMM", EXIT_SWITCH))).wad("MAP01", things);
    }

    /** A run at the slot with SR50, as well aimed as a hand can: it misses by a fraction of a unit and stops. */
    public static Demo missedRun() {
        var commands = new ArrayList<Command>();
        commands.add(Command.move(50, 50, 46));
        commands.addAll(Collections.nCopies(11, Command.move(50, 50, 0)));
        commands.add(Command.move(50, 50, -7));
        commands.addAll(Collections.nCopies(RUN_UP_TICS + TICS_AT_THE_WALL - commands.size(), Command.move(50, 50, 0)));
        return Demo.of(GameSetup.of(1, 1), commands);
    }
}
