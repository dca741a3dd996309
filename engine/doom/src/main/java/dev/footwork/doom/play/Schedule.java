package dev.footwork.doom.play;

import dev.footwork.core.Snapshot;
import dev.footwork.doom.state.Cells;
import org.jspecify.annotations.Nullable;

/**
 * The order in which thinkers take their turns, which is their order of creation, and when each next has anything to
 * do. A tic skips the idle ones with one comparison each.
 */
final class Schedule {
    static final int NOW = 0;
    static final int NEVER = Integer.MAX_VALUE;

    private static final int COUNT = 0;
    private static final int GAPS = 1;
    private static final int GAPS_WORTH_CLOSING = 64;

    private final World world;
    private final Cells counts;
    /** By rank: a thing's number, the negated number of a sector's machine, or 0 for a gap. */
    private final Cells members;

    private final Cells wakeTimes;

    /** Thinkers below this rank have counted down in the running tic. */
    private int countedBelow;

    Schedule(World world, int capacity) {
        this.world = world;
        counts = new Cells(world.game.journal, 2);
        members = new Cells(world.game.journal, capacity);
        wakeTimes = new Cells(world.game.journal, capacity);
    }

    int size() {
        return counts.get(COUNT);
    }

    @Nullable
    Thing thingAt(int rank) {
        return members.get(rank) > 0 ? world.things.numbered(members.get(rank)) : null;
    }

    @Nullable
    Machine machineAt(int rank) {
        return members.get(rank) < 0 ? world.machines.get(-members.get(rank)) : null;
    }

    /** The first rank from {@code from} on that has something to do by {@code time}, or {@link #size}. */
    int nextDue(int from, int time) {
        return wakeTimes.firstAtMost(time, from, size());
    }

    /** A thinker that joins during a tic runs in that same tic. */
    void add(Thinker thinker) {
        int rank = size();
        members.reserve(rank + 1);
        wakeTimes.reserve(rank + 1);
        members.set(rank, thinker instanceof Thing ? thinker.number : -thinker.number);
        wakeTimes.set(rank, NOW);
        thinker.set(Thinker.RANK, rank);
        counts.add(COUNT, 1);
    }

    void remove(Thinker thinker) {
        members.set(thinker.get(Thinker.RANK), 0);
        wakeAt(thinker, NEVER);
        counts.add(GAPS, 1);
    }

    void wakeAt(Thinker thinker, int time) {
        wakeTimes.set(thinker.get(Thinker.RANK), time);
    }

    /** The level time at which a thinker next counts its state down. */
    int nextTurnOf(Thinker thinker) {
        return thinker.get(Thinker.RANK) < countedBelow ? world.time() + 1 : world.time();
    }

    /** Notes that the thinker whose turn it is has counted down. */
    void countDown() {
        countedBelow++;
    }

    /** Gives every thinker its turn. Vanilla: P_RunThinkers. */
    void run() {
        int time = world.time();
        for (int rank = nextDue(0, time); rank < size(); rank = nextDue(rank + 1, time)) {
            countedBelow = rank;
            int member = members.get(rank);
            if (member > 0) {
                world.turns.take(world.things.numbered(member));
            } else {
                world.runMachine(world.machines.get(-member));
            }
        }
        countedBelow = Integer.MAX_VALUE;
    }

    void endTic() {
        countedBelow = 0;
    }

    /** Closes the gaps once there are enough, and returns whether it did. Only between tics. */
    boolean closeGaps() {
        if (counts.get(GAPS) < GAPS_WORTH_CLOSING) {
            return false;
        }
        int kept = 0;
        for (int rank = 0; rank < size(); rank++) {
            Thinker thinker = members.get(rank) > 0 ? thingAt(rank) : machineAt(rank);
            if (thinker != null) {
                members.set(kept, members.get(rank));
                wakeTimes.set(kept, wakeTimes.get(rank));
                thinker.set(Thinker.RANK, kept++);
            }
        }
        counts.set(COUNT, kept);
        counts.set(GAPS, 0);
        return true;
    }

    void write(Snapshot out) {
        counts.write(out);
        members.write(out, size());
        wakeTimes.write(out, size());
    }

    void read(Snapshot in) {
        counts.read(in);
        members.read(in, size());
        wakeTimes.read(in, size());
    }
}
