package dev.footwork.playground.session;

import dev.footwork.cli.run.LevelKind;
import dev.footwork.core.Recording;
import dev.footwork.core.Snapshot;
import dev.footwork.gear.AimSettings;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Command;
import dev.footwork.playground.level.Feel;
import dev.footwork.playground.level.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * All that was played since one spawn, with a cursor that can be put on any tick. It keeps the inputs, and a state
 * every second and after every change from outside.
 */
public final class Take {
    static final int KEYFRAME_TICKS = 60;

    private record Keyframe(Feel feel, AimSettings aim, Snapshot state) {}

    private final Arena arena;
    private final Place start;
    private final double rate;
    private final List<Tick> ticks = new ArrayList<>();
    private final NavigableMap<Integer, Keyframe> keyframes = new TreeMap<>();
    private Rig rig;
    private int cursor;

    Take(Arena arena, Feel feel, AimSettings aim, Place start, double rate) {
        this.arena = arena;
        this.start = start;
        this.rate = rate;
        rig = new Rig(arena, feel, aim, start, rate);
        keep();
    }

    /** As it is at the cursor. A seek may replace it. */
    public Rig rig() {
        return rig;
    }

    /** How many ticks lie before the cursor. */
    public int cursor() {
        return cursor;
    }

    public int length() {
        return ticks.size();
    }

    public double rate() {
        return rate;
    }

    /** The ticks of the last seconds before the cursor. */
    public List<Tick> recent(double seconds) {
        return Collections.unmodifiableList(ticks.subList(Math.max(0, cursor - (int) (seconds * rate)), cursor));
    }

    Place start() {
        return start;
    }

    Tick tick(int index) {
        return ticks.get(index);
    }

    void play(Intent intent) {
        cut();
        append(rig.play(intent));
    }

    void repeat(Command command) {
        cut();
        append(rig.repeat(Intent.NONE, command));
    }

    /** Makes a change to the rig a part of the history. */
    void edited() {
        cut();
        keep();
    }

    /** Forgets what lies after the cursor. */
    void cut() {
        ticks.subList(cursor, ticks.size()).clear();
        keyframes.tailMap(cursor, false).clear();
    }

    /** Plays fewer than {@link #KEYFRAME_TICKS} ticks, wherever the cursor was. */
    void seek(int tick) {
        Map.Entry<Integer, Keyframe> nearest = Objects.requireNonNull(keyframes.floorEntry(tick));
        if (cursor > tick || cursor < nearest.getKey()) {
            Keyframe keyframe = nearest.getValue();
            // Settings are no part of a state, and the old body may have no room where the new one is.
            if (!keyframe.feel().equals(rig.feel()) || !keyframe.aim().equals(rig.aim())) {
                rig = new Rig(arena, keyframe.feel(), keyframe.aim(), start, rate);
            }
            rig.restore(keyframe.state());
            cursor = nearest.getKey();
        }
        for (; cursor < tick; cursor++) {
            Tick past = ticks.get(cursor);
            rig.repeat(past.intent(), past.command());
        }
    }

    /** The ticks before the cursor, for {@code footwork run}. The feel must not have changed during them. */
    Recording recording(LevelKind.Choice level) {
        List<Command> commands =
                ticks.subList(0, cursor).stream().map(Tick::command).toList();
        return arena.spawn(rig.feel(), start, rate).record(commands, level);
    }

    private void append(Tick tick) {
        ticks.add(tick);
        if (++cursor % KEYFRAME_TICKS == 0) {
            keep();
        }
    }

    private void keep() {
        keyframes.put(cursor, new Keyframe(rig.feel(), rig.aim(), rig.save()));
    }
}
