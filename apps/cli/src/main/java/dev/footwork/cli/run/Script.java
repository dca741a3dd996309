package dev.footwork.cli.run;

import dev.footwork.core.BadInputException;
import dev.footwork.core.InputCodec;
import dev.footwork.core.Recording;
import dev.footwork.core.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The inputs of a whole run. */
sealed interface Script<I> {
    /** Returns where the run left a recorded one, if it did. */
    Optional<Recording.Desync> play(Simulation<I> simulation);

    /** The rows of {@code --inputs}. */
    record Table<I>(List<Playback.Row<I>> rows) implements Script<I> {
        @Override
        public Optional<Recording.Desync> play(Simulation<I> simulation) {
            forEachTick(simulation::step);
            return Optional.empty();
        }

        void forEachTick(Consumer<I> step) {
            for (Playback.Row<I> row : rows) {
                for (int i = 0; i < row.repeats(); i++) {
                    step.accept(row.input());
                }
            }
        }

        long ticks() {
            return rows.stream().mapToLong(Playback.Row::repeats).sum();
        }
    }

    /** The file of {@code --replay}. */
    record Recorded<I>(String source, Recording recording, InputCodec<I> codec) implements Script<I> {
        public Recorded {
            if (!recording.inputFormat().equals(codec.format())) {
                throw new BadInputException(
                        source, "its inputs are " + recording.inputFormat() + ", but this run takes " + codec.format());
            }
        }

        @Override
        public Optional<Recording.Desync> play(Simulation<I> simulation) {
            return recording.replay(simulation, codec);
        }
    }
}
