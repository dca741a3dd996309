package dev.footwork.tiles;

import dev.footwork.core.FrameClock;
import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A map with things moving in it. It belongs to one thread, holds nothing to dispose of, and a tick allocates nothing.
 *
 * <p>As a {@link Simulation}, its input and its named values are those of the first character.
 */
public final class World2 implements Simulation<Input2> {
    final Terrain terrain;
    final Sweeper sweeper;
    final Mover mover;
    final Overlaps overlaps;
    final Scout scout;
    final Platformer platformer;
    final double tickSeconds;

    private final FrameClock clock;
    private final Carrier carrier;
    private final List<Body2> bodies = new ArrayList<>();
    private final List<Character2> characters = new ArrayList<>();
    private @Nullable Rules lastRules;
    private long ticks;
    private long newestTick;
    private boolean rerun;
    private double blend = 1;

    private World2(TileMap map, double ticksPerSecond) {
        clock = new FrameClock(ticksPerSecond);
        tickSeconds = 1 / ticksPerSecond;
        terrain = new Terrain(map);
        sweeper = new Sweeper(terrain);
        mover = new Mover(terrain, sweeper);
        overlaps = new Overlaps(terrain);
        carrier = new Carrier(terrain, sweeper, mover, overlaps);
        scout = new Scout(this);
        platformer = new Platformer(this);
    }

    /** A world of 60 ticks a second. */
    public static World2 of(TileMap map) {
        return of(map, 60);
    }

    /** A world of 1 to 10,000 ticks a second. */
    public static World2 of(TileMap map, double ticksPerSecond) {
        return new World2(map, ticksPerSecond);
    }

    /**
     * Adds a ready character with the middle of its feet at a place, or as near to there as it fits. Adding and removing
     * are not part of a saved state, so a restore undoes neither.
     */
    public Character2 spawn(TileSettings settings, double x, double y) {
        var character = new Character2(this, settings, x, y);
        bodies.add(character.body());
        characters.add(character);
        return character;
    }

    /** Adds a bare box for the game to move. Its size comes first, then the middle of its feet; all in world units. */
    public Body2 addBody(double width, double height, double x, double y) {
        var body = new Body2(this, width, height);
        body.spawnAt(x, y);
        bodies.add(body);
        return body;
    }

    /** Adds a platform. The shape is in world units, about an origin that starts at ({@code x}, {@code y}). */
    public Platform2 addPlatform(Shape2 shape, double x, double y) {
        var platform = new Platform2(this, shape, x, y);
        terrain.platforms.add(platform);
        return platform;
    }

    /** In the order of spawning, which is the order in which they move. */
    public List<Character2> characters() {
        return Collections.unmodifiableList(characters);
    }

    /** Returns false if it is not in this world. */
    public boolean remove(Character2 character) {
        return remove(character.body());
    }

    /** Removes a body, with the character whose body it is. Returns false if it is not in this world. */
    public boolean remove(Body2 body) {
        characters.removeIf(character -> character.body().equals(body));
        return bodies.remove(body);
    }

    /** Its riders fall. Returns false if it is not in this world. */
    public boolean remove(Platform2 platform) {
        for (Body2 body : bodies) {
            if (body.platform == platform) {
                body.leaveGround();
            }
            if (body.crusher == platform) {
                body.crusher = null;
            }
        }
        return terrain.platforms.remove(platform);
    }

    /** The tile of a cell as it is now; {@link Shape2#EMPTY} if there is none. Rows count upwards. */
    public Shape2 tileAt(int column, int row) {
        return terrain.tileAt(column, row).shape;
    }

    /** Changes a cell of this world, not of its map. A body that the tile overlaps is moved out before its next move. */
    public void setTile(int column, int row, Shape2 tile) {
        terrain.setTile(column, row, terrain.palette.tile(tile));
        terrainChanged();
    }

    /**
     * Makes a tile known that is not in the map. Needed only to restore, in a new world, a state in which {@link
     * #setTile} has used it: both worlds must then register the same tiles in the same order.
     */
    public void registerTile(Shape2 tile) {
        terrain.palette.tile(tile);
    }

    /** Runs exactly one tick: platforms move and take bodies along, then characters act. */
    public void tick() {
        tick(() -> {});
    }

    /** Runs exactly one tick as {@link #advance(double, Runnable)} does, such as after a restore. */
    public void tick(Runnable beforeTick) {
        clearEvents();
        runTick(beforeTick);
        blend = 1;
    }

    /**
     * Runs as many whole ticks as are due after a frame, and sets the positions to draw at for the time left over.
     * Events then cover all of those ticks.
     *
     * @return the number of ticks run
     */
    public int advance(double frameSeconds) {
        return advance(frameSeconds, () -> {});
    }

    /**
     * The same, and calls {@code beforeTick} at the start of each tick: the place to steer platforms and to move bare
     * bodies, which are then drawn between ticks too. {@link #ticks} does not count that tick yet.
     */
    public int advance(double frameSeconds, Runnable beforeTick) {
        int due = clock.advance(frameSeconds);
        clearEvents();
        for (int i = 0; i < due; i++) {
            runTick(beforeTick);
        }
        blend = clock.blend();
        return due;
    }

    /** The number of ticks run. */
    public long ticks() {
        return ticks;
    }

    /** Ticks a second. */
    public double tickRate() {
        return clock.tickRate();
    }

    /** Whether the last tick had been run before a restore, so that its sounds have been played already. */
    public boolean isRerun() {
        return rerun;
    }

    /** Casts a ray along ({@code dx}, {@code dy}). One-way floors stop it only from above. */
    public boolean ray(double x, double y, double dx, double dy, Hit2 hit) {
        double half = 1.25 * terrain.tolerance; // Just thick enough not to slip through a seam.
        boolean blocked = sweep(2 * half, 2 * half, x, y - half, dx, dy, hit);
        hit.x = x + dx * hit.fraction;
        hit.y = y + dy * hit.fraction;
        return blocked;
    }

    /**
     * Moves a box along ({@code dx}, {@code dy}) until it touches something. Its size comes first, then the middle of its
     * feet. Solids that it starts in are passed.
     */
    public boolean sweep(double width, double height, double x, double y, double dx, double dy, Hit2 hit) {
        Require.finite("a position or distance", x + y + dx + dy);
        sweeper.use(Require.positive("width", width), Require.positive("height", height), null);
        boolean blocked = sweeper.sweep(x, y, dx, dy);
        hit.copyFrom(sweeper.hit);
        return blocked;
    }

    /**
     * The surface of any one shape of that solidity which a box overlaps, or null if there is none. The box's size comes
     * first, then the middle of its feet. Touching is no overlap.
     */
    public @Nullable Surface2 overlap(Solidity solidity, double width, double height, double x, double y) {
        return overlap(solidity, width, height, x, y, Overlaps.ANY);
    }

    /**
     * The same, for the first surface that is {@code wanted}: the spikes, say, and not the water over them. The test sees
     * each overlapped part in turn until it accepts one, and must not use this world.
     */
    public @Nullable Surface2 overlap(
            Solidity solidity, double width, double height, double x, double y, Predicate<Surface2> wanted) {
        Piece piece = overlaps.find(solidity, x, y, width, height, wanted);
        return piece == null ? null : piece.surface;
    }

    /** Hands over the tiles, shapes and platforms as they are now. */
    public void draw(Outlines out) {
        terrain.grid.draw(out);
        for (Platform2 platform : terrain.platforms) {
            for (Piece piece : platform.pieces) {
                piece.outline(platform.x(), platform.y(), out);
            }
        }
    }

    @Override
    public void step(Input2 input) {
        hero().setInput(input);
        tick();
    }

    @Override
    public void writeState(Snapshot out) {
        out.putLong(ticks);
        terrain.writeState(out);
        out.putInt(bodies.size());
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).writeState(out);
        }
        out.putInt(characters.size());
        for (int i = 0; i < characters.size(); i++) {
            characters.get(i).writeOwnState(out);
        }
    }

    @Override
    public void readState(Snapshot in) {
        ticks = in.getLong();
        terrain.readState(in);
        Terrain.requireCount("bodies", in.getInt(), bodies.size());
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).readState(in);
        }
        Terrain.requireCount("characters", in.getInt(), characters.size());
        for (int i = 0; i < characters.size(); i++) {
            characters.get(i).readOwnState(in);
        }
    }

    @Override
    public List<String> valueNames() {
        return Character2.VALUES;
    }

    @Override
    public DoubleSupplier value(String name) {
        return hero().value(name);
    }

    double blend() {
        return blend;
    }

    /** A crowd that is spawned from one settings object shares its rules, which keeps more of it in the cache. */
    @SuppressWarnings("ReferenceEquality") // Equal settings may differ in their preset's name.
    Rules rulesFor(TileSettings settings) {
        if (lastRules == null || lastRules.settings != settings) {
            lastRules = new Rules(settings, terrain.tileSize, tickSeconds);
        }
        return lastRules;
    }

    void terrainChanged() {
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).mayOverlap = true;
        }
    }

    private Character2 hero() {
        if (characters.isEmpty()) {
            throw new IllegalStateException("the world has no character; spawn one first");
        }
        return characters.get(0);
    }

    private void clearEvents() {
        for (int i = 0; i < characters.size(); i++) {
            characters.get(i).state.events.clear();
        }
    }

    private void runTick(Runnable beforeTick) {
        rerun = ticks < newestTick;
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).beginTick();
        }
        beforeTick.run(); // After the bodies have noted their places, so that its moves are drawn smoothly.
        newestTick = Math.max(newestTick, ++ticks);
        if (!terrain.platforms.isEmpty()) {
            movePlatforms();
        }
        for (int i = 0; i < characters.size(); i++) {
            platformer.tick(characters.get(i));
        }
    }

    private void movePlatforms() {
        for (int i = 0; i < terrain.platforms.size(); i++) {
            terrain.platforms.get(i).advance(tickSeconds);
        }
        for (int i = 0; i < bodies.size(); i++) {
            carrier.apply(bodies.get(i));
        }
    }
}
