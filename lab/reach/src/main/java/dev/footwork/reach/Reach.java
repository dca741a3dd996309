package dev.footwork.reach;

import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Region;
import dev.footwork.motion.collision.Shape;
import dev.footwork.search.Checkpoint;
import dev.footwork.search.Limits;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.World2;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks where a player can get to. The search tries some millions of ticks, so it shows what is possible and never what
 * is not. Its answer is the same on every machine and any number of threads. Immutable: each change gives a new one.
 *
 * @param <I> the input of one tick
 */
public final class Reach<I> {
    /** The ticks that a search may try, unless it is given other limits. */
    public static final long USUAL_BUDGET = 10_000_000;

    /** How far a player may be from a level's box, in body heights. */
    private static final double MARGIN = 2;

    /** When a search ends, if its limits do not end it before. */
    public enum Until {
        FIRST_ARRIVAL,
        /** No target is missing, and the later half of the work has brought nothing new. */
        SETTLED,
        LIMITS
    }

    private final Supplier<? extends Player<I>> players;
    private final Question question;
    private final long budget;

    private Reach(Supplier<? extends Player<I>> players, Question question, long budget) {
        this.players = players;
        this.question = question;
        this.budget = budget;
    }

    /** Searches any simulation. Each call of {@code players} must give a new one, in the same state. */
    public static <I> Reach<I> of(Supplier<? extends Player<I>> players) {
        Physique physique = players.get().physique();
        var grid = new Grid(Math.max(physique.width(), physique.height()) / 2);
        return new Reach<>(players, new Question(physique, grid, null, null, List.of(), 0), USUAL_BUDGET);
    }

    /** The 3D controller, alone in a level, at 60 ticks a second. */
    public static Reach<Input3> in(Shape level, MotionSettings settings, double x, double y, double z) {
        Region box = level.bounds();
        return Reach.of(() -> {
                    World3 world = World3.of(level);
                    world.spawn(settings, x, y, z);
                    return Player.of(world);
                })
                .withinLevel(Zone.box(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()));
    }

    /** The 2D controller, alone in a level, at 60 ticks a second. */
    public static Reach<Input2> in(TileMap level, TileSettings settings, double x, double y) {
        return Reach.of(() -> {
                    World2 world = World2.of(level);
                    return Player.of(world, world.spawn(settings, x, y));
                })
                .withinLevel(level);
    }

    /** Sets the target, in place of the game's own exit. */
    public Reach<I> to(Zone target) {
        return asking(question.grid(), target, question.bounds(), question.forbidden(), question.seed());
    }

    /** Ends each run that leaves a zone, and counts it among the {@linkplain Findings#escapes escapes}. */
    public Reach<I> within(Zone bounds) {
        return asking(question.grid(), question.target(), bounds, question.forbidden(), question.seed());
    }

    /** As {@link #within}, for the box around a level: two body heights beyond it are allowed, and the whole sky. */
    public Reach<I> withinLevel(Zone box) {
        Physique physique = question.physique();
        Zone room = box.grownBy(MARGIN * physique.height());
        Place max = room.max();
        double sky = Double.POSITIVE_INFINITY;
        return within(new Zone(
                room.min(),
                physique.axes() == Axes.Z_UP ? new Place(max.x(), max.y(), sky) : new Place(max.x(), sky, max.z())));
    }

    /** As {@link #withinLevel(Zone)}, for the box around all that a map holds. */
    public Reach<I> withinLevel(TileMap level) {
        var x = new DoubleSummaryStatistics();
        var y = new DoubleSummaryStatistics();
        level.draw((solidity, surface, corners) -> {
            for (int i = 0; i < corners.length; i += 2) {
                x.accept(corners[i]);
                y.accept(corners[i + 1]);
            }
        });
        return withinLevel(Zone.box(x.getMin(), y.getMin(), x.getMax(), y.getMax()));
    }

    /** Ends each run that enters a zone, and counts it among the {@linkplain Findings#trespasses trespasses}. */
    public Reach<I> forbidding(Zone zone) {
        List<Zone> all =
                Stream.concat(question.forbidden().stream(), Stream.of(zone)).toList();
        return asking(question.grid(), question.target(), question.bounds(), all, question.seed());
    }

    /** Sets the side of the cubes by which places are told apart. At first it is half of the body's longer side. */
    public Reach<I> cellSize(double size) {
        if (!(size > 0 && size < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("size must be finite and above 0, but is " + size);
        }
        return asking(new Grid(size), question.target(), question.bounds(), question.forbidden(), question.seed());
    }

    public Physique physique() {
        return question.physique();
    }

    public double cellSize() {
        return question.grid().size();
    }

    /** Another seed makes other tries. */
    public Reach<I> seed(long seed) {
        return asking(question.grid(), question.target(), question.bounds(), question.forbidden(), seed);
    }

    /** Sets the most ticks to try. */
    public Reach<I> budget(long ticks) {
        if (ticks < 1) {
            throw new IllegalArgumentException("ticks must be at least 1, but is " + ticks);
        }
        return new Reach<>(players, question, ticks);
    }

    /** Searches on every core, until it is {@link Until#SETTLED} or the budget is spent. */
    public Findings<I> explore() {
        return explore(ownLimits(), Until.SETTLED);
    }

    /** Searches under other limits, which may keep a checkpoint. Their budget replaces this one's. */
    public Findings<I> explore(Limits limits, Until until) {
        try (var team = new Team<I>(limits.threads(), players)) {
            var survey = new Survey<>(question, team);
            Checkpoint.Part part = limits.nextPart().orElse(null);
            if (part != null) {
                part.saved().ifPresent(survey::readState);
            }
            while (!survey.hasCome(until) && survey.round(limits)) {
                limits.setProgress((double) survey.ticks() / limits.budget());
                if (part != null) {
                    part.offer(survey::writeState);
                }
            }
            if (part != null) {
                part.keep(survey::writeState);
            }
            return new Findings<>(question, survey.atlas(), players, survey.ticks());
        }
    }

    /**
     * For a game's tests: searches until it first gets into a zone.
     *
     * @throws AssertionError if it did not, with the nearest place that it got to
     */
    public Route<I> assertReached(Zone zone) {
        Findings<I> findings = to(zone).explore(ownLimits(), Until.FIRST_ARRIVAL);
        Route<I> route = findings.fastest().orElseThrow(() -> {
            Place nearest = findings.nearestTo(zone).place();
            return new AssertionError("no way into " + zone + " was found in " + findings.ticks()
                    + " ticks; the nearest place reached is " + nearest);
        });
        route.inputs(); // Replays it, and so checks it.
        return route;
    }

    /**
     * For a game's tests: spends the whole budget on getting into a zone. Passing is evidence, and no proof.
     *
     * @throws AssertionError if it got there, with the way
     */
    public void assertNotReached(Zone zone) {
        to(zone).explore(ownLimits(), Until.FIRST_ARRIVAL).fastest().ifPresent(route -> {
            throw new AssertionError(String.format(
                    Locale.ROOT,
                    "%s was reached after %.2f s, from %s; assertReached gives the inputs",
                    zone,
                    route.seconds(),
                    route.lastFoothold()));
        });
    }

    private Limits ownLimits() {
        return Limits.none().part(budget);
    }

    private Reach<I> asking(Grid grid, @Nullable Zone target, @Nullable Zone bounds, List<Zone> forbidden, long seed) {
        return new Reach<>(players, new Question(question.physique(), grid, target, bounds, forbidden, seed), budget);
    }
}
