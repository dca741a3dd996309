package dev.footwork.core;

/**
 * Steps a simulation and keeps what is needed to play the run again.
 *
 * @param <I> the input of one tick
 */
public final class Recorder<I> {
    private final Simulation<I> simulation;
    private final InputCodec<I> codec;
    private final String description;
    private final int hashInterval;
    private final Snapshot state = new Snapshot();
    private final Snapshot body = new Snapshot();
    private int ticks;

    /**
     * Starts at the simulation's current state.
     *
     * @param description free text that says how to set the simulation up again: the level and the profile
     * @param hashInterval ticks between state hashes; 1 finds a desync at its very tick
     */
    public Recorder(Simulation<I> simulation, InputCodec<I> codec, String description, int hashInterval) {
        if (hashInterval < 1) {
            throw new IllegalArgumentException("hashInterval must be at least 1, but is " + hashInterval);
        }
        this.simulation = simulation;
        this.codec = codec;
        this.description = description;
        this.hashInterval = hashInterval;
        putHash();
    }

    /** Advances the simulation by one tick. */
    public void step(I input) {
        codec.write(input, body);
        simulation.step(input);
        if (++ticks % hashInterval == 0) {
            putHash();
        }
    }

    /** The run so far. Recording can go on. */
    public Recording recording() {
        return new Recording("recording", codec.format(), description, ticks, hashInterval, body.toBytes());
    }

    private void putHash() {
        simulation.save(state);
        body.putLong(state.hash());
    }
}
