package dev.footwork.tas.search;

import dev.footwork.doom.play.Game;
import dev.footwork.doom.space.Fixed;

/**
 * A number that a goal reads after the last tic.
 *
 * @param sees the most that {@code reader} looks at. The search leaves out what no measure sees, so too low a claim
 *     gives wrong answers
 * @param isLength whether it is raw 16.16, which people write in map units
 */
public record Measure(String name, Sees sees, boolean isLength, Reader reader) {
    /** What a measure looks at. Each includes those before it. */
    public enum Sees {
        /** The runner's x and y, now and one tic ago. */
        POSITION,
        /** The runner's z and momentum. */
        MOVEMENT,
        /** The player's health and possessions, the lines set off, the items taken, and the exit. */
        POSSESSIONS,
        /** The runner's angle. */
        FACING,
        /** Anything in the game. */
        WORLD
    }

    /** Reads a measure, and allocates nothing. */
    @FunctionalInterface
    public interface Reader {
        /** The player's body must be read from {@code runner}: the one in {@code game} may not have been moved. */
        long read(Runner runner, Game game);
    }

    public static final Measure X = new Measure("x", Sees.POSITION, true, (runner, game) -> runner.x);
    public static final Measure Y = new Measure("y", Sees.POSITION, true, (runner, game) -> runner.y);
    public static final Measure MOM_X = new Measure("momx", Sees.MOVEMENT, true, (runner, game) -> runner.momX);
    public static final Measure MOM_Y = new Measure("momy", Sees.MOVEMENT, true, (runner, game) -> runner.momY);

    public long of(Runner runner, Game game) {
        return reader.read(runner, game);
    }

    /** A value as people read it: a length in map units with six decimals. */
    public String format(long value) {
        return isLength ? Fixed.inUnits(value) : Long.toString(value);
    }
}
