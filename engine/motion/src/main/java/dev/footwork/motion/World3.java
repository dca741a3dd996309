package dev.footwork.motion;

import dev.footwork.core.FrameClock;
import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Colliders;
import dev.footwork.motion.collision.Lines;
import dev.footwork.motion.collision.Mover;
import dev.footwork.motion.collision.Probe;
import dev.footwork.motion.collision.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Colliders and characters that advance together in fixed ticks. A world belongs to one thread, shares nothing with
 * other worlds but immutable shapes and settings, and needs no disposing.
 *
 * <p>As a {@link Simulation}, its input and its values are those of the first character; the others keep the input that
 * they were last given. A saved state can be restored in any world that was built by the same calls.
 */
public final class World3 implements Simulation<Input3> {
    private static final int PREFETCH_BATCH = 16;

    private final FrameClock clock;
    private final Colliders colliders;
    private final Probe probe;
    private final List<Character3> characters = new ArrayList<>();
    private final Snapshot spare = new Snapshot();
    private final Scratch scratch = new Scratch();
    private @Nullable Tuning lastTuning;
    private long ticks;
    private double blend = 1;

    /** An empty world of 60 ticks a second. */
    public World3() {
        this(60);
    }

    /** An empty world of 1 to 10,000 ticks a second. */
    public World3(double ticksPerSecond) {
        clock = new FrameClock(ticksPerSecond);
        colliders = new Colliders(1 / ticksPerSecond);
        probe = new Probe(colliders);
    }

    /** A world of 60 ticks a second with one level in it. */
    public static World3 of(Shape level) {
        return of(level, 60);
    }

    /** A world of 1 to 10,000 ticks a second with one level in it. */
    public static World3 of(Shape level, double ticksPerSecond) {
        var world = new World3(ticksPerSecond);
        world.add(level);
        return world;
    }

    /** Adds a solid at the origin. The collider can then be placed, moved or given another role. */
    public Collider add(Shape shape) {
        return colliders.add(shape);
    }

    /** Adds a character with its feet at a point, or just clear of what it overlaps there. */
    public Character3 spawn(MotionSettings settings, double x, double y, double z) {
        var character = new Character3(this, tuningFor(settings), x, y, z);
        characters.add(character);
        return character;
    }

    /** Removes a collider, or the character that it stands for. Returns false if it is not in this world. */
    public boolean remove(Collider collider) {
        characters.removeIf(character -> character.collider().equals(collider));
        return colliders.remove(collider);
    }

    /** Returns false if it is not in this world. */
    public boolean remove(Character3 character) {
        return remove(character.collider());
    }

    /** In the order of spawning, which is the order in which they move. */
    public List<Character3> characters() {
        return Collections.unmodifiableList(characters);
    }

    /** The collision world: to list it, to include another engine's, or to make a {@link Mover} in it. */
    public Colliders colliders() {
        return colliders;
    }

    /**
     * Rays, sweeps and overlaps. Every call gives the same probe, so a mask or an ignored collider that is set on it
     * stays; the characters do not use them. {@code new Probe(world.colliders())} makes one of your own.
     */
    public Probe probe() {
        return probe;
    }

    /** Ticks a second. */
    public double tickRate() {
        return clock.tickRate();
    }

    /** How many ticks have run. */
    public long ticks() {
        return ticks;
    }

    /** Runs exactly one tick: first the platforms, then each character. */
    public void tick() {
        blend = 1;
        runTick(true);
    }

    /** Runs exactly one tick as {@link #advance(double, Runnable)} does, such as after a restore. */
    public void tick(Runnable beforeTick) {
        blend = 1;
        beforeTick.run();
        runTick(true);
    }

    /**
     * Runs as many whole ticks as a frame's time allows, up to a quarter of a second, and keeps the rest for the next
     * frame and for interpolation. Returns how many ran; the characters' events are those of them all.
     */
    public int advance(double frameSeconds) {
        return advance(frameSeconds, () -> {});
    }

    /**
     * The same, with the game's own part of a tick: whatever must not depend on the frame rate, such as aiming, steering
     * a character or moving a platform.
     *
     * @param beforeTick runs before each tick, and sees everything where the last tick left it
     */
    public int advance(double frameSeconds, Runnable beforeTick) {
        int due = clock.advance(frameSeconds);
        blend = 1;
        for (int i = 0; i < characters.size(); i++) {
            characters.get(i).beginFrame();
        }
        for (int i = 0; i < due; i++) {
            beforeTick.run();
            runTick(false);
        }
        blend = clock.blend();
        return due;
    }

    /** The moment of the frame, for drawing: 0 is the last tick but one, and 1 is the last. */
    public double blend() {
        return blend;
    }

    /** Draws the colliders, and each character's body, velocity and contacts. */
    public void draw(Lines out) {
        colliders.draw(out);
        for (Character3 character : characters) {
            character.motor.mover.draw(out);
        }
    }

    @Override
    public void step(Input3 input) {
        player().setInput(input);
        tick();
    }

    @Override
    public void writeState(Snapshot out) {
        colliders.writeState(out);
        out.putLong(ticks);
        for (int i = 0; i < characters.size(); i++) {
            characters.get(i).writeState(out);
        }
    }

    @Override
    public void readState(Snapshot in) {
        colliders.readState(in);
        ticks = in.getLong();
        for (int i = 0; i < characters.size(); i++) {
            characters.get(i).readState(in);
        }
    }

    @Override
    public List<String> valueNames() {
        return player().valueNames();
    }

    @Override
    public DoubleSupplier value(String name) {
        return player().value(name);
    }

    Scratch scratch() {
        return scratch;
    }

    Snapshot spareSnapshot() {
        return spare;
    }

    /** A crowd with one kind of settings shares one tuning. */
    Tuning tuningFor(MotionSettings settings) {
        if (lastTuning == null
                || !lastTuning.settings.equals(settings)
                || !lastTuning.settings.presetName().equals(settings.presetName())) {
            lastTuning = new Tuning(settings, tickRate());
        }
        return lastTuning;
    }

    private void runTick(boolean newFrame) {
        ticks++;
        colliders.advance();
        for (int i = 0; i < characters.size(); i++) {
            if (i % PREFETCH_BATCH == 0) {
                prefetch(i, Math.min(i + PREFETCH_BATCH, characters.size()));
            }
            if (newFrame) {
                characters.get(i).beginFrame();
            }
            characters.get(i).tick();
        }
    }

    /** Java has no prefetch, but the cache misses of a tight loop overlap, where those of a whole tick come in turn. */
    private void prefetch(int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += characters.get(i).motor.prefetch();
        }
        scratch.prefetched = sum;
    }

    private Character3 player() {
        if (characters.isEmpty()) {
            throw new IllegalStateException("the world has no character yet: spawn one first");
        }
        return characters.get(0);
    }
}
