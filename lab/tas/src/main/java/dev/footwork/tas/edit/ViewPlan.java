package dev.footwork.tas.edit;

import dev.footwork.doom.Command;
import dev.footwork.doom.space.Physics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How far the view is turned from the original on each tic, in 1/65536 of a circle, and the commands that do that. Where
 * a command pushes, the offset is whole quarter turns, and forward and strafe change places to give the same push.
 */
final class ViewPlan {
    private static final int QUARTER = 1 << 14;
    private static final int QUARTERS = 4;
    private static final int TO_RAW = 16;

    private final List<Command> commands;
    private final List<Facing> facings;
    private final int[] offsets;
    private final SortedMap<Integer, String> kept = new TreeMap<>();

    ViewPlan(List<Command> commands, List<Facing> facings) {
        this.commands = commands;
        this.facings = facings;
        offsets = new int[commands.size()];
    }

    /** Turns the view left by the same quarters on each tic of a range that allows it. */
    void transpose(TicRange range, int quarters) {
        for (int index = range.first() - 1; index < range.last(); index++) {
            offsets[index] = allows(index, quarters) ? quarters * QUARTER : 0;
            noteIfRefused(index, quarters);
        }
    }

    /** Picks for each tic the quarter that makes the sum of all turns least: a shortest path over four lanes. */
    void turnLeast(TicRange range) {
        long unreachable = Long.MAX_VALUE / 2;
        long[] costs = {0, unreachable, unreachable, unreachable};
        byte[] cameFrom = new byte[offsets.length * QUARTERS];
        for (int index = 0; index < offsets.length; index++) {
            long[] next = new long[QUARTERS];
            Arrays.fill(next, unreachable);
            for (int to = 0; to < QUARTERS; to++) {
                for (int from = 0; from < QUARTERS; from++) {
                    int carried = index > 0 && facings.get(index - 1).reset() ? 0 : from;
                    boolean possible = facings.get(index).turns()
                            ? to == 0 || (range.contains(index + 1) && allows(index, to))
                            : to == carried && (to == 0 || !facings.get(index).aims());
                    long cost = costs[from] + turnCost(index, carried, to);
                    if (possible && cost < next[to]) {
                        next[to] = cost;
                        cameFrom[index * QUARTERS + to] = (byte) from;
                    }
                }
            }
            costs = next;
        }
        int lane = 0;
        for (int other = 1; other < QUARTERS; other++) {
            lane = costs[other] < costs[lane] ? other : lane;
        }
        for (int index = offsets.length - 1; index >= 0; index--) {
            offsets[index] = lane * QUARTER;
            lane = cameFrom[index * QUARTERS + lane];
            if (range.contains(index + 1)) {
                noteIfRefused(index, lane);
            }
        }
    }

    /**
     * Spreads the turns of each flight, and of the tic that ends it, evenly over them.
     *
     * @param step the smallest turn that the demo can hold
     */
    void smooth(TicRange range, int step) {
        for (int first = range.first() - 1; first < range.last(); first++) {
            int last = first;
            while (isFree(last)
                    && last + 1 < range.last()
                    && facings.get(last + 1).turns()) {
                last++;
            }
            spread(first, last, step);
            if (facings.get(last).turns()
                    && !facings.get(last).onFloor()
                    && facings.get(last).aims()) {
                kept.put(last + 1, facings.get(last).need().reason);
            }
            first = last;
        }
    }

    /** Whether the push of a tic can be had with the view turned left by {@code quarters}. */
    private boolean keepsThrust(int index, int quarters) {
        Facing facing = facings.get(index);
        Command old = commands.get(index);
        if (!facing.onFloor()) {
            return true;
        }
        if (quarters != 0 && old.strafe() == Byte.MIN_VALUE) {
            return false; // Its opposite does not fit in a byte.
        }
        Command turned = turned(old, quarters);
        int angle = facing.angle() + ((quarters * QUARTER) << TO_RAW);
        return Physics.thrustX(angle, turned.forward(), turned.strafe())
                        == Physics.thrustX(facing.angle(), old.forward(), old.strafe())
                && Physics.thrustY(angle, turned.forward(), turned.strafe())
                        == Physics.thrustY(facing.angle(), old.forward(), old.strafe());
    }

    List<Command> toCommands() {
        List<Command> changed = new ArrayList<>();
        int carried = 0;
        for (int index = 0; index < offsets.length; index++) {
            Command old = commands.get(index);
            Facing facing = facings.get(index);
            if (facing.turns()) {
                Command move = facing.onFloor() ? turned(old, Math.floorMod(offsets[index] / QUARTER, QUARTERS)) : old;
                int turn = (short) (old.turn() + offsets[index] - carried);
                changed.add(new Command(move.forward(), move.strafe(), turn, old.buttons()));
                carried = offsets[index];
            } else {
                changed.add(old);
            }
            carried = facing.reset() ? 0 : carried;
        }
        return changed;
    }

    /** By tic, why the view stayed where the plan would have turned it. */
    SortedMap<Integer, String> kept() {
        return kept;
    }

    /** What needs the facing on this tic, or on the next ones that ignore turns and so inherit it. */
    private Facing.Need needFrom(int index) {
        for (int at = index;
                at < offsets.length && (at == index || !facings.get(at).turns());
                at++) {
            if (facings.get(at).aims() || facings.get(at).reset()) {
                return facings.get(at).need();
            }
        }
        return Facing.Need.NONE;
    }

    private void noteIfRefused(int index, int quarters) {
        if (quarters == 0 || !facings.get(index).turns() || allows(index, quarters)) {
            return;
        }
        double angle = Integer.toUnsignedLong(facings.get(index).angle()) / (double) (Command.TURN_STEP << TO_RAW);
        String shown = String.format(Locale.ROOT, angle % 1 == 0 ? "%.0f" : "%.3f", angle);
        Facing.Need need = needFrom(index);
        kept.put(
                index + 1,
                need != Facing.Need.NONE
                        ? need.reason
                        : "at angle " + shown + " the turned input gives another thrust");
    }

    private boolean allows(int index, int quarters) {
        return facings.get(index).turns() && needFrom(index) == Facing.Need.NONE && keepsThrust(index, quarters);
    }

    private boolean isFree(int index) {
        Facing facing = facings.get(index);
        return facing.turns() && !facing.onFloor() && !facing.aims() && !facing.reset();
    }

    /** Turning is dearer than any number of changed tics, which only break ties. */
    private long turnCost(int index, int from, int to) {
        int turn = facings.get(index).turns() ? (short) (commands.get(index).turn() + (to - from) * QUARTER) : 0;
        return (long) Math.abs(turn) * (offsets.length + 1) + (to == 0 ? 0 : 1);
    }

    private void spread(int first, int last, int step) {
        int total = 0;
        for (int index = first; index <= last; index++) {
            total += commands.get(index).turn();
        }
        long steps = (short) total / step; // The short way round.
        int original = 0;
        for (int index = first; index < last; index++) {
            original += commands.get(index).turn();
            offsets[index] = (int) (steps * (index - first + 1) / (last - first + 1)) * step - original;
        }
    }

    private static Command turned(Command command, int quarters) {
        int forward = command.forward();
        int strafe = command.strafe();
        for (int done = 0; done < quarters; done++) {
            int oldForward = forward;
            forward = -strafe;
            strafe = oldForward;
        }
        return new Command(forward, strafe, command.turn(), command.buttons());
    }
}
