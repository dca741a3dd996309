package dev.footwork.tas.glide;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.space.Line;
import dev.footwork.doom.space.Terrain;
import dev.footwork.tas.scan.Direction;
import dev.footwork.tas.scan.Spot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * An upright edge of a gap that tells a player, on a 320 by 200 screen, how near the centre they are. The player faces
 * the gap squarely and drifts left, so that edges move right.
 *
 * @param column how many pixel columns are left of the edge when the player is centred
 * @param running where the edge stays in that column for a player whom a run has left a little off the wall
 * @param touching the same for a player who touches the wall
 */
public record Cue(Edge edge, Spot corner, int column, Window running, Window touching) {
    /** How far a run at MF50 leaves the player from a wall, raw: a slide stops 1/32 of its momentum short. */
    static final int RUNNING_STAND_OFF = 3200;

    /** An edge that stays in one column this far from the centre is no help on that side. Raw. */
    public static final int NO_LIMIT = UNIT;

    public static final int SCREEN_WIDTH = Screen.WIDTH;

    private static final int EYE_HEIGHT = 41 * UNIT;

    /** The corners of a gap, as the player sees them. */
    public enum Edge {
        NEAR_LEFT,
        FAR_LEFT,
        FAR_RIGHT,
        NEAR_RIGHT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** From {@code right} of the centre to {@code left} of it, both raw. */
    public record Window(int right, int left) {}

    /** The cues of a gap, from left to right. Things give none, nor do walls below or above the eye. */
    public static List<Cue> of(Gap gap) {
        var cues = new ArrayList<Cue>();
        List<Spot> left = corners(gap, gap.direction().left());
        List<Spot> right = corners(gap, gap.direction().right());
        for (Edge edge : Edge.values()) {
            List<Spot> side = edge == Edge.NEAR_LEFT || edge == Edge.FAR_LEFT ? left : right;
            boolean near = edge == Edge.NEAR_LEFT || edge == Edge.NEAR_RIGHT;
            List<Spot> half = side.stream()
                    .filter(spot -> near == (spot.beyond(gap.middle(), gap.direction()) <= 0))
                    .toList();
            if (!half.isEmpty()) {
                Spot corner = half.get(near ? 0 : half.size() - 1);
                int column = columnFrom(gap, corner, RUNNING_STAND_OFF, 0);
                Window running = window(gap, corner, column, RUNNING_STAND_OFF);
                if (Math.min(running.right(), running.left()) < NO_LIMIT) {
                    cues.add(new Cue(edge, corner, column, running, window(gap, corner, column, 0)));
                }
            }
        }
        return cues;
    }

    /** The columns left of this edge after a run at the wall that ends {@code right} of the centre, raw. */
    public int columnAt(Gap gap, int right) {
        return columnFrom(gap, corner, RUNNING_STAND_OFF, right);
    }

    /** Seen from nearer by, the column's window can lie to one side of the centre: then one bound is negative. */
    private static Window window(Gap gap, Spot corner, int column, int standOff) {
        int right = NO_LIMIT;
        while (right > -NO_LIMIT && columnFrom(gap, corner, standOff, right) < column) {
            right--;
        }
        int left = NO_LIMIT;
        while (left > -NO_LIMIT && columnFrom(gap, corner, standOff, -left) > column) {
            left--;
        }
        return new Window(right, left);
    }

    private static int columnFrom(Gap gap, Spot corner, int standOff, int right) {
        return Screen.column(gap.before(standOff, right), gap.direction().angle, corner);
    }

    /** Where a wall that the eye meets turns away from one side of the gap, nearest first. */
    private static List<Spot> corners(Gap gap, Direction side) {
        Terrain terrain = gap.map().world().terrain;
        Spot entry = gap.entry();
        Direction way = gap.direction();
        int eye = terrain.floors.get(terrain.sectorAt(entry.x(), entry.y())) + EYE_HEIGHT;
        int radius = gap.map().playerRadius();
        return Arrays.stream(terrain.level.lines)
                .filter(line -> line.dx * side.dx + line.dy * side.dy != 0 && meetsEye(terrain, line, eye))
                .flatMap(line -> Stream.of(new Spot(line.x, line.y), new Spot(line.x + line.dx, line.y + line.dy)))
                .filter(spot -> spot.beyond(entry, side) == radius)
                .filter(spot -> spot.beyond(entry, way) >= radius && spot.beyond(entry, way) <= gap.length() - radius)
                .distinct()
                .sorted(Comparator.comparingInt(spot -> spot.beyond(entry, way)))
                .toList();
    }

    private static boolean meetsEye(Terrain terrain, Line line, int eye) {
        return isOpenAt(terrain, line.front, eye) != (line.hasBack() && isOpenAt(terrain, line.back, eye));
    }

    private static boolean isOpenAt(Terrain terrain, int sector, int height) {
        return terrain.floors.get(sector) < height && height < terrain.ceilings.get(sector);
    }
}
