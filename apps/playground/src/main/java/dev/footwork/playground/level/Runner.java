package dev.footwork.playground.level;

import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.RunSetup;
import dev.footwork.core.BadInputException;
import dev.footwork.core.InputCodec;
import dev.footwork.core.Recorder;
import dev.footwork.core.Recording;
import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import java.util.List;

/**
 * One character, alone in a world of its own that is built as {@code footwork run} builds it.
 *
 * @param <I> its controller's input
 */
public abstract sealed class Runner<I> permits Runner2, Runner3 {
    /** The hashes of a recording are this many ticks apart. */
    private static final int HASH_INTERVAL = 1;

    private double yaw;

    Runner(double yaw) {
        this.yaw = yaw;
    }

    abstract Simulation<I> simulation();

    abstract InputCodec<I> codec();

    abstract I inputFor(Command command);

    abstract Command commandFor(I input);

    /** How {@code footwork run} is to build this runner as it was spawned. */
    public abstract RunSetup setup(LevelKind.Choice level);

    /** Whether {@link #retune} can take this feel at all. */
    public abstract boolean canTake(Feel feel);

    /** Changes the settings on the move, or returns false if the new body has no room. */
    public abstract boolean retune(Feel feel);

    public abstract boolean isStuck();

    public abstract Pose pose();

    public abstract List<Contact> contacts();

    public void step(Command command) {
        yaw = command.yaw();
        simulation().step(inputFor(command));
    }

    public void writeState(Snapshot out) {
        out.putDouble(yaw);
        simulation().writeState(out);
    }

    public void readState(Snapshot in) {
        yaw = in.getDouble();
        simulation().readState(in);
    }

    /** The hash that {@code footwork run} prints. */
    public final long hash() {
        var state = new Snapshot();
        simulation().save(state);
        return state.hash();
    }

    /** Plays the commands in a runner that has not moved yet. */
    public final Recording record(List<Command> commands, LevelKind.Choice level) {
        var recorder = new Recorder<>(simulation(), codec(), setup(level).description(), HASH_INTERVAL);
        commands.forEach(command -> recorder.step(inputFor(command)));
        return recorder.recording();
    }

    /**
     * Plays a recording in a runner that has not moved yet, and returns its commands.
     *
     * @throws BadInputException if it does not play as it was recorded
     */
    public final List<Command> replay(String source, Recording recording) {
        if (!recording.inputFormat().equals(codec().format())) {
            throw new BadInputException(source, "its inputs are not those of its controller");
        }
        try {
            recording.replay(simulation(), codec()).ifPresent(desync -> {
                throw new BadInputException(
                        source, "tick " + desync.tick(), "plays otherwise than recorded; has its level changed?");
            });
            return recording.inputs(codec()).stream().map(this::commandFor).toList();
        } catch (IllegalArgumentException impossibleInput) {
            throw new BadInputException(source, "is damaged: " + impossibleInput.getMessage());
        }
    }

    final double yaw() {
        return yaw;
    }
}
