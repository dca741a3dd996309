package dev.footwork.search.strategy;

import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import java.util.ArrayList;
import java.util.List;

/**
 * The space of any simulation, from the state that it is in. It undoes a move by restoring a snapshot.
 *
 * @param <I> the input of one tick
 */
public abstract class SimulationSpace<I> implements Space {
    private final Simulation<I> simulation;
    private final List<Snapshot> earlier = new ArrayList<>();
    private int played;

    protected SimulationSpace(Simulation<I> simulation) {
        this.simulation = simulation;
    }

    /** The input for one of a move's {@link #ticksPerMove} ticks, counted from 0. It may be a reused object. */
    protected abstract I input(long move, int tick);

    /** The number of moves since the start. */
    protected final int played() {
        return played;
    }

    /** Plays the ticks of a move, or those up to the one that solves or ends the run. */
    @Override
    public final void play(long move) {
        if (played == earlier.size()) {
            earlier.add(new Snapshot());
        }
        simulation.save(earlier.get(played));
        int ticks = ticksPerMove();
        for (int tick = 0; tick < ticks && (tick == 0 || !(isSolved() || isDeadEnd())); tick++) {
            simulation.step(input(move, tick));
        }
        played++;
    }

    @Override
    public final void undo() {
        simulation.restore(earlier.get(--played));
    }
}
