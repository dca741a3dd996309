package dev.footwork.reach;

import dev.footwork.core.BadInputException;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Region;
import dev.footwork.motion.collision.Shape;
import dev.footwork.reach.internal.Grid;
import dev.footwork.search.Checkpoint;
import dev.footwork.search.Limits;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.Rect2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.World2;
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
    private final Zone body;
    private final Premises premises;
    private final Question question;
    private final long budget;

    private Reach(Supplier<? extends Player<I>> players, Zone body, Premises premises, Question question, long budget) {
        this.players = players;
        this.body = body;
        this.premises = premises;
        this.question = question;
        this.budget = budget;
    }

    /**
     * Searches any simulation. Each call of {@code players} must give a new one, in the same state. It knows no bounds
     * until it is given them by {@link #withinLevel(Zone) withinLevel} or {@link #within}.
     */
    public static <I> Reach<I> of(Supplier<? extends Player<I>> players) {
        Player<I> player = players.get();
        Physique physique = player.physique();
        return new Reach<>(
                players,
                player.body(),
                new Premises(player.stance().place(), null),
                new Question(physique, Grid.usualFor(physique), null, null, List.of(), 0),
                USUAL_BUDGET);
    }

    /**
     * The 3D controller, alone in a level, at 60 ticks a second. The start is the middle of the feet, and Y is up.
     *
     * @throws BadInputException if the start is inside a solid
     */
    public static Reach<Input3> in(Shape level, MotionSettings settings, double x, double y, double z) {
        Region box = level.bounds();
        return from(new Place(x, y, z), () -> {
                    World3 world = World3.of(level);
                    world.spawn(settings, x, y, z);
                    return Player.of(world);
                })
                .withinLevel(Zone.box(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()));
    }

    /** The same for the 2D controller. Y is up here too, so it is not the level editor's. */
    public static Reach<Input2> in(TileMap level, TileSettings settings, double x, double y) {
        return from(new Place(x, y, 0), () -> {
                    World2 world = World2.of(level);
                    world.spawn(settings, x, y);
                    return Player.of(world);
                })
                .withinLevel(level);
    }

    /** Sets the target, in place of the game's own exit. */
    public Reach<I> to(Zone target) {
        return asking(question.grid(), enterable(target), question.bounds(), question.forbidden(), question.seed());
    }

    /** Ends each run that leaves a zone, and counts it among the {@linkplain Findings#escapes escapes}. */
    public Reach<I> within(Zone bounds) {
        return bounded(bounds, bounds);
    }

    /** As {@link #within}, for the box around a level: two body heights beyond it are allowed, and the whole sky. */
    public Reach<I> withinLevel(Zone box) {
        Zone room = box.grownBy(MARGIN * physique().height());
        return bounded(room, new Zone(room.min(), physique().axes().atHeight(room.max(), Double.POSITIVE_INFINITY)));
    }

    /** As {@link #withinLevel(Zone)}, for the box around all that a map holds. */
    public Reach<I> withinLevel(TileMap level) {
        Rect2 box = level.bounds();
        return withinLevel(Zone.box(box.left(), box.bottom(), box.right(), box.top()));
    }

    /** Ends each run that enters a zone, and counts it among the {@linkplain Findings#trespasses trespasses}. */
    public Reach<I> forbidding(Zone zone) {
        List<Zone> all = Stream.concat(question.forbidden().stream(), Stream.of(enterable(zone)))
                .toList();
        return asking(question.grid(), question.target(), question.bounds(), all, question.seed());
    }

    /** The zone that the player is in when the box round its standing body touches a thing, such as a coin or a door. */
    public Zone touching(Zone thing) {
        Axes axes = physique().axes();
        Place min = thing.min();
        Place max = thing.max();
        if (axes.height(min) == axes.height(max)) {
            // A point is often put on the floor, which the feet stay above: on a slope, well above.
            max = axes.atHeight(max, axes.height(max) + physique().height() / 2);
        }
        return new Zone(minus(min, body.max()), minus(max, body.min()));
    }

    /** Sets the side of the cubes by which places are told apart. At first it is half of the body's longer side. */
    public Reach<I> cellSize(double size) {
        if (!(size > 0 && size < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("size must be finite and above 0, but is " + size);
        }
        return asking(new Grid(size), question.target(), question.bounds(), question.forbidden(), question.seed());
    }

    /** That of its players. */
    public Physique physique() {
        return question.physique();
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
        return new Reach<>(players, body, premises, question, ticks);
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
     * @throws BadInputException if the start is outside the level; here the sky counts as outside
     */
    public Route<I> assertReached(Zone zone) {
        premises.requireStartInLevel();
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
     * @throws BadInputException if passing would mean nothing: the start or the zone is outside the level, the player
     *     never had footing, or the budget allowed no try. Here the sky counts as outside, unless it is {@link #within} the bounds
     */
    public void assertNotReached(Zone zone) {
        premises.requireStartInLevel();
        premises.requireInLevel(zone);
        Findings<I> findings = to(zone).explore(ownLimits(), Until.FIRST_ARRIVAL);
        findings.fastest().ifPresent(route -> {
            throw new AssertionError(String.format(
                    Locale.ROOT,
                    "%s was reached after %.2f s, from %s; assertReached gives the inputs",
                    zone,
                    route.seconds(),
                    route.lastFoothold()));
        });
        premises.requireFooting(findings);
        if (findings.ticks() == 0) {
            throw new BadInputException(
                    "budget", budget + " ticks are too few for one round of tries, so nothing was tried");
        }
    }

    private static <I> Reach<I> from(Place start, Supplier<Player<I>> players) {
        Reach<I> reach = of(players);
        reach.premises.requireStartNear(start, reach.physique());
        return reach;
    }

    private static Place minus(Place a, Place b) {
        return new Place(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
    }

    private Zone enterable(Zone zone) {
        return zone.isFlat() ? touching(zone) : zone;
    }

    private Reach<I> bounded(Zone room, Zone bounds) {
        return new Reach<>(players, body, new Premises(premises.start(), room), question, budget)
                .asking(question.grid(), question.target(), bounds, question.forbidden(), question.seed());
    }

    private Limits ownLimits() {
        return Limits.none().part(budget);
    }

    private Reach<I> asking(Grid grid, @Nullable Zone target, @Nullable Zone bounds, List<Zone> forbidden, long seed) {
        return new Reach<>(
                players,
                body,
                premises,
                new Question(question.physique(), grid, target, bounds, forbidden, seed),
                budget);
    }
}
