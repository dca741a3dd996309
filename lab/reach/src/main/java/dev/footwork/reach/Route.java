package dev.footwork.reach;

import dev.footwork.core.InputCodec;
import dev.footwork.core.Recorder;
import dev.footwork.core.Recording;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A run from the start that a search found. All but its length is read from a replay in a new simulation.
 *
 * @param <I> the input of one tick
 */
public final class Route<I> {
    /**
     * A press of the jump button, and by how many ticks it can be moved while the jump still lands where it did.
     *
     * @param tick the ticks before the press
     * @param early at most half a second's, as is {@code late}
     */
    public record Jump(int tick, Place place, int early, int late) {
        /** 0 if only one tick will do. */
        public int slack() {
            return early + late;
        }
    }

    private final Leg run;
    private final Predicate<Stance> ending;
    private final Question question;
    private final Supplier<? extends Player<I>> players;
    private @Nullable Replay<I> replay;

    /** The search saw the run end in a stance that passes {@code ending}. */
    Route(Leg run, Predicate<Stance> ending, Question question, Supplier<? extends Player<I>> players) {
        this.run = run;
        this.ending = ending;
        this.question = question;
        this.players = players;
    }

    public int ticks() {
        return run.total;
    }

    public double seconds() {
        return run.total / question.physique().ticksPerSecond();
    }

    /** One for each tick. */
    public List<I> inputs() {
        return Collections.unmodifiableList(replay().inputs());
    }

    /** The start, and the place after each tick. */
    public List<Place> path() {
        return replay().stances().stream().map(Stance::place).toList();
    }

    public Place end() {
        return replay().placeAt(ticks());
    }

    /** Where the player last had footing before the end; or else the start. */
    public Place lastFoothold() {
        int tick = Math.max(0, ticks() - 1);
        while (tick > 0 && !replay().stances().get(tick).hasFooting()) {
            tick--;
        }
        return replay().placeAt(tick);
    }

    /** Of the jumps that the run needs, the one with the least slack. */
    public Optional<Jump> hardestJump() {
        return new Slack(question, replay(), new Driver<>(players.get())).hardest();
    }

    /** The run with a state hash after each tick. */
    public Recording record(InputCodec<I> codec, String description) {
        var recorder = new Recorder<>(players.get().simulation(), codec, description, 1);
        inputs().forEach(recorder::step);
        return recorder.recording();
    }

    private Replay<I> replay() {
        if (replay == null) {
            Replay<I> played = Replay.of(run, new Driver<>(players.get()));
            if (!ending.test(played.stances().get(ticks()))) {
                throw new IllegalStateException("a run that the search found does not replay:"
                        + " the players do not all start alike, or some state is not in their snapshots");
            }
            replay = played;
        }
        return replay;
    }
}
