package dev.footwork.editor.model;

import dev.footwork.cli.doom.Units;
import java.util.Optional;

/**
 * How a run stands against its rival at one place.
 *
 * @param rivalTic on which the rival comes nearest to the place
 * @param gained how many tics sooner this run is there
 */
public record Lead(int rivalTic, int gained) {
    /** Raw: further apart than two widths of a player, the runs take different ways. */
    private static final double NEAR = 64 << 16;

    /** At the session's cursor; empty if the rival does not come by. */
    public static Optional<Lead> at(Session session) {
        Trail own = session.timeline().trail();
        Trail rival = session.rivalTimeline().trail();
        int tic = session.cursor();
        int slot = session.slot();
        if (tic > own.last() || own.map(tic) < 0 || !rival.hasPlayer(slot)) {
            return Optional.empty();
        }
        // A route may pass one place twice: of all passes, the nearest in time is the same part of the route.
        int best = -1;
        int ofPass = -1;
        double least = NEAR;
        for (int other = 0; other <= rival.last() + 1; other++) {
            double apart = other > rival.last() ? NEAR : apart(own, tic, rival, other, slot);
            if (apart < least || (apart == least && apart < NEAR && other <= tic)) {
                least = apart;
                ofPass = other;
            } else if (apart >= NEAR && ofPass >= 0) {
                best = best < 0 || Math.abs(ofPass - tic) < Math.abs(best - tic) ? ofPass : best;
                ofPass = -1;
                least = NEAR;
            }
        }
        // Where the rival's demo ends short of the place, nobody knows when it would have come.
        boolean endsShort = best == rival.last() && apart(own, tic, rival, best, slot) > rival.moved(best, slot);
        return best < 0 || endsShort ? Optional.empty() : Optional.of(new Lead(best, best - tic));
    }

    public String words() {
        return gained == 0
                ? "level with"
                : Units.count(Math.abs(gained), "tic") + (gained > 0 ? " ahead of" : " behind");
    }

    private static double apart(Trail own, int tic, Trail rival, int other, int slot) {
        double dx = (double) own.x(tic, slot) - rival.x(other, slot);
        double dy = (double) own.y(tic, slot) - rival.y(other, slot);
        return own.map(tic) == rival.map(other) ? Math.sqrt(dx * dx + dy * dy) : NEAR;
    }
}
