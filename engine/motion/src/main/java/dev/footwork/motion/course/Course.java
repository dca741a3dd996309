package dev.footwork.motion.course;

import static dev.footwork.motion.parkour.Action.BACK_TIC_TAC;
import static dev.footwork.motion.parkour.Action.CHARGED_JUMP;
import static dev.footwork.motion.parkour.Action.CLIMB;
import static dev.footwork.motion.parkour.Action.CORNER;
import static dev.footwork.motion.parkour.Action.DROP;
import static dev.footwork.motion.parkour.Action.FORWARD_TIC_TAC;
import static dev.footwork.motion.parkour.Action.HANG;
import static dev.footwork.motion.parkour.Action.JUMP_AWAY;
import static dev.footwork.motion.parkour.Action.LOWER;
import static dev.footwork.motion.parkour.Action.MANTLE;
import static dev.footwork.motion.parkour.Action.PULL_UP;
import static dev.footwork.motion.parkour.Action.SHIMMY;
import static dev.footwork.motion.parkour.Action.SIDE_TIC_TAC;
import static dev.footwork.motion.parkour.Action.VAULT;
import static dev.footwork.motion.parkour.Action.WALL_RUN;

import dev.footwork.motion.Input3;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.ShapeBuilder;
import dev.footwork.motion.parkour.Action;
import java.util.List;

/**
 * The built-in course: 100 m of rooftops with a place for every move of {@link Presets#parkour}. It starts at the origin
 * and runs along -Z, which is yaw 0. It is plain boxes; their parts and the stations are only for showing it.
 */
public final class Course {
    /** What a block is for, to colour it by. */
    public enum Part {
        FLOOR,
        /** To be got over or on to. */
        OBSTACLE,
        /** To be run along or kicked, or just in the way. */
        WALL,
        /** The pad that ends the course. */
        FINISH
    }

    /** A solid box from its lowest corner to its highest. */
    public record Block(Part part, double x0, double y0, double z0, double x1, double y1, double z1) {}

    /** One task: the moves that it is sized for, and a place to stand before it, facing -Z. */
    public record Station(String name, List<Action> moves, double x, double y, double z, String hint) {
        public Station {
            moves = List.copyOf(moves);
        }
    }

    private static final double BOTTOM = -10;
    private static final Block FINISH = new Block(Part.FINISH, -5, BOTTOM, -103, -1, -2, -100);

    private static final List<Block> BLOCKS = List.of(
            new Block(Part.FLOOR, -2, BOTTOM, -17, 2, 0, 3),
            // A fence of 1.1 m, where a jump gives 0.9.
            new Block(Part.OBSTACLE, -2, 0, -9.2, 2, 1.1, -9),
            // A slab at 1.7 m: above a charged jump, and too low to hang from.
            new Block(Part.OBSTACLE, -2, 1.45, -19, 2, 1.7, -16),
            new Block(Part.FLOOR, -2, BOTTOM, -24, 2, 1.7, -19),
            // A gap of 6.8 m, whose far side a charged jump from rest reaches only with the hands.
            new Block(Part.FLOOR, -2, BOTTOM, -38, 2, 1.7, -30.8),
            // 3.8 m up, with nothing to kick below 2.15.
            new Block(Part.OBSTACLE, -2, 3.85, -43, 2, 5.5, -37),
            // 4.15 m up, where a climb gives 4.
            new Block(Part.OBSTACLE, -2, BOTTOM, -44, 2, 9.65, -43),
            new Block(Part.FLOOR, -2, BOTTOM, -50, 2, 9.65, -44),
            // A gap of 9 m along a wall.
            new Block(Part.WALL, 2, 6, -60, 2.4, 14.5, -48),
            new Block(Part.FLOOR, -2, BOTTOM, -66, 2, 8.65, -59),
            // A gap of 6.5 m to a roof on the left, with a short panel on the right.
            new Block(Part.WALL, 2, 7.5, -70.5, 2.4, 13.5, -67.5),
            new Block(Part.FLOOR, -5, BOTTOM, -85, -0.5, 8.65, -72.5),
            // A house that leaves a ledge of 0.15 m round it.
            new Block(Part.WALL, -4.85, 8.65, -84.85, -0.65, 14, -79),
            new Block(Part.FLOOR, -5, BOTTOM, -93, -1, 6.65, -87.8),
            // A screen that leaves only a shaft, and 3.2 m from the shaft's wall to the last roof.
            new Block(Part.WALL, -8, 5, -94.5, 2, 12.5, -94.2),
            new Block(Part.FLOOR, -5, BOTTOM, -100, -1, -2, -96.2),
            FINISH);

    private static final List<Station> STATIONS = List.of(
            new Station("fence", List.of(VAULT), 0, 0, 0, "Run, and jump at any time in the last second"),
            new Station("slab", List.of(MANTLE), 0, 0, -12, "Hold forward and jump at the edge"),
            new Station(
                    "gap",
                    List.of(CHARGED_JUMP, HANG, PULL_UP),
                    0,
                    1.7,
                    -20,
                    "Stop at the edge and charge; let go with forward held, catch the ledge and pull up"),
            new Station("overhang", List.of(CLIMB), 0, 1.7, -32, "Jump at the wall, and keep jump and forward held"),
            new Station("tower", List.of(FORWARD_TIC_TAC), 0, 5.5, -38, "Jump at the wall and kick at the top"),
            new Station("long wall", List.of(WALL_RUN), 1.5, 9.65, -44.5, "Jump close to the wall, and hold jump"),
            new Station("panel", List.of(SIDE_TIC_TAC), 1.5, 8.65, -61, "Jump along the panel and kick off it"),
            new Station(
                    "house",
                    List.of(LOWER, SHIMMY, CORNER, JUMP_AWAY),
                    -2,
                    8.65,
                    -76,
                    "Crouch off the right edge, go along and round the house, and jump away"),
            new Station(
                    "shaft",
                    List.of(DROP, BACK_TIC_TAC),
                    -3,
                    6.65,
                    -89,
                    "Crouch off the far edge, drop, and kick the wall behind once below the screen"));

    private Course() {}

    public static List<Block> blocks() {
        return BLOCKS;
    }

    /** In the order of the course. The first is the start. */
    public static List<Station> stations() {
        return STATIONS;
    }

    /** Builds all the blocks as one shape, which worlds and threads can share. */
    public static Shape shape() {
        ShapeBuilder shape = Shape.builder();
        for (Block block : BLOCKS) {
            shape.addBox(block.x0(), block.y0(), block.z0(), block.x1(), block.y1(), block.z1());
        }
        return shape.build();
    }

    /** The block whose top is the goal. */
    public static Block finish() {
        return FINISH;
    }

    /** Whether feet at a point are on the finish, or at most 2 m above it. */
    public static boolean isFinished(double x, double y, double z) {
        boolean over = x >= FINISH.x0() && x <= FINISH.x1() && z >= FINISH.z0() && z <= FINISH.z1();
        return over && y >= FINISH.y1() - 0.01 && y <= FINISH.y1() + 2;
    }

    /** Whether feet at a height have fallen off for good. There is no ground between the roofs. */
    public static boolean hasFallen(double y) {
        return y < BOTTOM;
    }

    /** A recorded run from the origin to the finish: an input for each tick, for the preset at 60 ticks a second. */
    public static List<Input3> recordedRun() {
        return CourseRun.inputs();
    }
}
