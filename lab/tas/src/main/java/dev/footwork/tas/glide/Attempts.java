package dev.footwork.tas.glide;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.tas.scan.Direction;
import dev.footwork.tas.scan.Spot;
import dev.footwork.tas.scan.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** Tries one gap many times, as a hand would. The same seed gives the same figures on every JVM. */
public final class Attempts {
    /** How far from the wall a player who has run into it can be left, raw. */
    private static final int STAND_OFF = 3300;

    /** A guided attempt, or a return trip, is given three seconds. */
    public static final int GUIDED_TICS = 3 * 35;

    public static final Input GUIDED_INPUT = new Input(0, 30);
    public static final int MOST_STEPS_INTO_GUIDE = 8;

    private static final int TURN_STEP = 1 << 24;
    private static final int PATIENCE_TICS = 200 * 35;
    private static final int SETTLING_TICS = 64;
    /** A random push that has come no nearer for this long is given up. */
    private static final int STALLED_TICS = 10 * 35;

    private static final int DRIFT_RUNS = 32;

    /** One attempt: how far right of the centre it was at its start and after each tic, raw. */
    public record Trial(List<Integer> offsets, boolean entered) {}

    /** A place, and a turn to the left from facing the gap squarely. */
    private record Start(Spot spot, int turnSteps) {}

    private final Gap gap;
    private final Walker walker;
    private final int count;
    private final long seed;

    /** Makes {@code count} attempts for each question. */
    public Attempts(Gap gap, int count, long seed) {
        this.gap = gap;
        this.count = count;
        this.seed = seed;
        walker = new Walker(gap.map());
    }

    /** From rest, facing the gap squarely, just right of its centre. The player drifts left. */
    public Odds square(Input input) {
        return square(input, input.farthestStart());
    }

    /** The same from up to {@code farthest}, raw, right of the centre. */
    public Odds square(Input input, int farthest) {
        return tally(random -> squareStart(random, farthest), input, PATIENCE_TICS);
    }

    /** On the way back from an overshoot: left of the centre, and turned one step to the right. */
    public Odds returning(Input input) {
        return tally(random -> new Start(atWall(random, -1 - random.nextInt(STAND_OFF)), -1), input, GUIDED_TICS);
    }

    /** From up to a unit beside the guide, aimed a few steps into it. */
    public Odds guided(Direction guide) {
        return tally(random -> guidedStart(random, guide), GUIDED_INPUT, GUIDED_TICS);
    }

    /** Attempts of {@link #square(Input)}, tic by tic. */
    public List<Trial> squareTrials(Input input) {
        return trials(random -> squareStart(random, input.farthestStart()), input, PATIENCE_TICS);
    }

    /** Attempts of {@link #guided}, tic by tic. */
    public List<Trial> guidedTrials(Direction guide) {
        return trials(random -> guidedStart(random, guide), GUIDED_INPUT, GUIDED_TICS);
    }

    /** The median slide to the left along the wall, raw for each tic, once it has settled. None without room. */
    public OptionalInt drift(Input input) {
        var random = new Random(seed);
        var slides = new ArrayList<Integer>();
        for (int run = 0;
                run < (input.isSteady() ? 1 : DRIFT_RUNS) && walker.standAt(gap.before(STAND_OFF, UNIT));
                run++) {
            for (int tic = -SETTLING_TICS; tic < SETTLING_TICS; tic++) {
                int before = offset();
                // A mouse now and then lands flush with a west wall. The .000000 trick that follows is no drift.
                boolean counts = tic >= 0 && (input.isSteady() || !walker.isBlocked(gap.direction()));
                walker.tic(gap.direction().angle, input.next(random), 0);
                if (counts) {
                    slides.add(before - offset());
                }
            }
        }
        return slides.stream()
                .mapToInt(Integer::intValue)
                .sorted()
                .skip(slides.size() / 2)
                .findFirst();
    }

    private Start squareStart(Random random, int farthest) {
        return new Start(atWall(random, 1 + random.nextInt(farthest)), 0);
    }

    private Start guidedStart(Random random, Direction guide) {
        int toLeft = guide == gap.direction().left() ? 1 : -1;
        Spot spot = atWall(random, toLeft * (1 + random.nextInt(UNIT)));
        return new Start(spot, toLeft * (1 + random.nextInt(MOST_STEPS_INTO_GUIDE)));
    }

    private Spot atWall(Random random, int right) {
        return gap.before(random.nextInt(STAND_OFF + 1), right);
    }

    private Odds tally(Function<Random, Start> starts, Input input, int limit) {
        var random = new Random(seed);
        int made = 0;
        int successes = 0;
        long tics = 0;
        long misses = 0;
        for (int i = 0; i < count; i++) {
            Start start = starts.apply(random);
            if (walker.standAt(start.spot())) {
                made++;
                tics += push(start, input, random, limit, offset -> {});
                if (gap.holds(walker.spot())) {
                    successes++;
                } else {
                    misses += Math.abs(offsetAtRest());
                }
            }
        }
        return new Odds(
                successes, made, (double) tics / Math.max(1, made), (int) (misses / Math.max(1, made - successes)));
    }

    private List<Trial> trials(Function<Random, Start> starts, Input input, int limit) {
        var random = new Random(seed);
        var trials = new ArrayList<Trial>();
        for (int i = 0; i < count; i++) {
            Start start = starts.apply(random);
            if (walker.standAt(start.spot())) {
                var offsets = new ArrayList<>(List.of(offset()));
                push(start, input, random, limit, offsets::add);
                trials.add(new Trial(offsets, gap.holds(walker.spot())));
            }
        }
        return trials;
    }

    /** Goes on until the player is in, past the centre or stuck, and returns the tics that it took. */
    private int push(Start start, Input input, Random random, int limit, IntConsumer offsets) {
        int side = Integer.signum(offset());
        int nearest = side * offset();
        int lastGain = 0;
        for (int tic = 1; tic < limit; tic++) {
            walker.tic(gap.direction().angle + start.turnSteps() * TURN_STEP, input.next(random), 0);
            offsets.accept(offset());
            if (side * offset() < nearest) {
                nearest = side * offset();
                lastGain = tic;
            }
            boolean stuck = tic - lastGain >= (input.isSteady() ? SETTLING_TICS : STALLED_TICS);
            if (gap.holds(walker.spot()) || stuck || side * offset() < 0) {
                return tic;
            }
        }
        return limit;
    }

    private int offsetAtRest() {
        for (int tic = 0; tic < SETTLING_TICS && !walker.momentum().equals(Spot.ORIGIN); tic++) {
            walker.tic(gap.direction().angle, 0, 0);
        }
        return offset();
    }

    private int offset() {
        return gap.rightOfCentre(walker.spot());
    }
}
