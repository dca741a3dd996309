package dev.footwork.editor.model;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A demo as it plays. One game scouts ahead, leaving a trail and keyframes; another stands at the tic that is looked
 * at. An edit forgets only what follows it.
 */
public final class Timeline {
    private static final int SHARE_OF_HEAP = 4;

    private final Game scout;
    private final Game viewer;
    private final Trail trail;
    private final Keyframes keyframes;
    private final long keyframeBytes;
    private LoadedRun run;
    private @Nullable String fault;
    private long played;

    /** @throws BadInputException if the first level cannot be loaded */
    public Timeline(LoadedRun run) {
        this(run, Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP);
    }

    Timeline(LoadedRun run, long keyframeBytes) {
        this.run = run;
        this.keyframeBytes = keyframeBytes;
        scout = Games.start(run);
        viewer = scout.copy();
        trail = new Trail(run.setup());
        trail.note(scout);
        keyframes = new Keyframes(keyframeBytes);
        keyframes.offer(scout);
    }

    /** A timeline that serves for its trail, and spends no memory on jumps. */
    static Timeline trailOf(LoadedRun run) {
        return new Timeline(run, 0);
    }

    public LoadedRun run() {
        return run;
    }

    public Trail trail() {
        return trail;
    }

    /** Why the tic after the trail's last cannot be played, if it cannot. */
    public Optional<String> fault() {
        return Optional.ofNullable(fault);
    }

    /** Whether the trail is as long as it will get. */
    public boolean isScouted() {
        return fault != null || trail.last() == run.demo().tics();
    }

    /** Plays ahead until the trail reaches a tic, the demo's end or a fault. */
    public void scoutTo(int tic) {
        try {
            while (trail.last() < tic && !isScouted()) {
                step(scout);
                trail.note(scout);
                keyframes.offer(scout);
            }
        } catch (BadInputException e) {
            fault = String.valueOf(e.getMessage());
        }
    }

    /** The game after a tic, or after the last one before a fault. Read it only, and only until the next call. */
    public Game at(int tic) {
        scoutTo(tic);
        int reachable = Math.min(tic, trail.last());
        if (viewer.tic() > reachable || viewer.tic() < keyframes.atOrBefore(reachable)) {
            keyframes.restore(reachable, viewer);
        }
        while (viewer.tic() < reachable) {
            step(viewer);
        }
        return viewer;
    }

    /** The timeline of a changed demo: this one if the game starts alike, and otherwise a new one. */
    Timeline with(Demo demo) {
        LoadedRun changed = run.withDemo(demo);
        if (!changed.setup().equals(run.setup())) {
            return new Timeline(changed, keyframeBytes);
        }
        int same = sharedTics(run.demo(), demo);
        run = changed;
        if (same <= trail.last()) {
            fault = null;
            keyframes.dropAfter(same);
            keyframes.restore(same, scout);
            trail.note(scout);
            if (viewer.tic() > same) {
                keyframes.restore(same, viewer);
            }
        }
        return this;
    }

    /** The tics simulated so far, which is what jumps and edits cost. */
    long played() {
        return played;
    }

    /** How many tics two demos begin with in common. */
    static int sharedTics(Demo one, Demo other) {
        var a = new TicInput();
        var b = new TicInput();
        int both = Math.min(one.tics(), other.tics());
        for (int index = 0; index < both; index++) {
            one.input(index, a);
            other.input(index, b);
            for (int slot = 0; slot < TicInput.SLOTS; slot++) {
                if (a.forward(slot) != b.forward(slot)
                        || a.strafe(slot) != b.strafe(slot)
                        || a.turn(slot) != b.turn(slot)
                        || a.buttons(slot) != b.buttons(slot)) {
                    return index;
                }
            }
        }
        return both;
    }

    private void step(Game game) {
        game.step(run.demo());
        played++;
    }
}
