package dev.footwork.cli.doom;

import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where the viewing player was on each tic, to say who is ahead when no exit settles it. */
final class Course {
    /** Raw: the width of a player. Further apart than this, two runs are not at the same place. */
    private static final double NEAR = 32 << 16;

    /**
     * The two runs come to the same place on these tics.
     *
     * @param apart raw
     * @param gained how many tics sooner B is there
     */
    record Meeting(int ticA, int ticB, long apart, int gained) {}

    private final int slot;
    private final int[] maps;
    private final int[] xs;
    private final int[] ys;

    Course(LoadedRun run) {
        slot = run.demo().viewSlot();
        maps = new int[run.demo().tics() + 1];
        xs = new int[maps.length];
        ys = new int[maps.length];
    }

    /** Returns whether there was another tic to play. */
    boolean noteAndAdvance(Playback playback) {
        Game game = playback.game();
        Thing body = game.player(slot).body();
        maps[game.tic()] = game.episode() << 8 | game.map();
        xs[game.tic()] = body.x();
        ys[game.tic()] = body.y();
        return playback.advance();
    }

    /** The end of one run and the tic on which the other comes nearest to it, if either passes the other's end. */
    static @Nullable Meeting meeting(Course a, Course b) {
        Meeting atEndOfA = meeting(a, a.firstNearestToEndOf(a), b, b.firstNearestToEndOf(a));
        Meeting atEndOfB = meeting(a, a.firstNearestToEndOf(b), b, b.firstNearestToEndOf(b));
        Meeting nearer = atEndOfB.apart() < atEndOfA.apart() ? atEndOfB : atEndOfA;
        return nearer.apart() <= NEAR ? nearer : null;
    }

    private static Meeting meeting(Course a, int ticA, Course b, int ticB) {
        return new Meeting(ticA, ticB, (long) a.distance(ticA, b, ticB), ticA - ticB);
    }

    private int firstNearestToEndOf(Course other) {
        int end = other.maps.length - 1;
        return IntStream.range(0, maps.length)
                .reduce((best, tic) -> distance(tic, other, end) < distance(best, other, end) ? tic : best)
                .orElseThrow();
    }

    private double distance(int tic, Course other, int otherTic) {
        double dx = (double) xs[tic] - other.xs[otherTic];
        double dy = (double) ys[tic] - other.ys[otherTic];
        return maps[tic] == other.maps[otherTic] ? Math.sqrt(dx * dx + dy * dy) : Double.POSITIVE_INFINITY;
    }
}
