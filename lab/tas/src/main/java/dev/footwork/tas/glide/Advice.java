package dev.footwork.tas.glide;

import dev.footwork.tas.scan.Direction;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that is measured for one way through a gap.
 *
 * @param odds of a square attempt in each usual style
 * @param drift raw for each tic, by input; empty if there is no room right of the centre
 * @param guided the odds when aiming into the guide, if there is one
 * @param safe the steady input that enters most often, if any enters in most attempts
 * @param fast the way to push that takes the least time on average, counting the return trips
 */
public record Advice(
        Gap gap,
        Map<Input, Odds> odds,
        Map<Input, Integer> drift,
        Optional<Odds> guided,
        List<Cue> cues,
        Optional<Safe> safe,
        Optional<Fast> fast) {
    /** The forward values whose drift is measured. */
    public static final List<Integer> FORWARD_VALUES = List.of(1, 2, 3, 4, 5, 6, 8, 10, 25, 50);

    /** The safe way starts from up to 1/20 unit right of the centre, which is about what the eye can tell. Raw. */
    public static final int SAFE_START = 3277;

    /** Its attempts are long, so there are fewer of them. */
    private static final int MOST_SAFE_ATTEMPTS = 200;

    private static final int LARGEST_SAFE_FORWARD = 3;

    /** A steady input, which takes {@code mostTics} from {@link #SAFE_START}. */
    public record Safe(Input input, Odds odds, int mostTics) {}

    /** Short attempts. After each return trip it takes {@code creepTics} of running to get back to the centre. */
    public record Fast(Input input, Odds odds, Odds returnTrip, int creepTics) {
        /** The mean time until an attempt succeeds, for a player who sees each miss at once. */
        public double meanTics() {
            double failures = 100 / odds.percent() - 1;
            return odds.meanTics() + failures * (odds.meanTics() + returnTrip.meanTics() + creepTics);
        }
    }

    /** Makes {@code count} attempts for each figure. */
    public static Advice of(Gap gap, int count, long seed) {
        var attempts = new Attempts(gap, count, seed);
        Map<Input, Odds> odds = new LinkedHashMap<>();
        Input.USUAL.forEach(input -> odds.put(input, attempts.square(input)));
        Map<Input, Integer> drift = new LinkedHashMap<>();
        Stream.concat(FORWARD_VALUES.stream().map(Input::steady), Stream.of(Input.MOUSE))
                .forEach(input -> attempts.drift(input).ifPresent(raw -> drift.put(input, raw)));
        Optional<Direction> guide = gap.guide();
        return new Advice(
                gap,
                odds,
                drift,
                guide.map(attempts::guided),
                Cue.of(gap),
                safeWay(new Attempts(gap, Math.min(count, MOST_SAFE_ATTEMPTS), seed)),
                fastWay(attempts, odds));
    }

    /** False where a guide on the right leaves no room beside the centre line to drift from. */
    public boolean allowsSquareAttempts() {
        return odds.values().stream().anyMatch(square -> square.attempts() > 0);
    }

    /** The edge that is the last to reach its column as the player drifts to the centre. */
    public Optional<Cue> bestCue() {
        return cues.stream()
                .filter(cue -> cue.running().right() < Cue.NO_LIMIT)
                .min(Comparator.comparingInt(cue -> cue.running().right()));
    }

    private static Optional<Safe> safeWay(Attempts attempts) {
        return IntStream.rangeClosed(1, LARGEST_SAFE_FORWARD)
                .mapToObj(Input::steady)
                .map(input ->
                        new Safe(input, attempts.square(input, SAFE_START), ticsToDrift(attempts, input, SAFE_START)))
                .filter(safe -> safe.odds().percent() > 50)
                .max(Comparator.comparingDouble(safe -> safe.odds().percent()));
    }

    /** Only styles that a hand can give: a mouse cannot hold a small value steady. */
    private static Optional<Fast> fastWay(Attempts attempts, Map<Input, Odds> odds) {
        return odds.entrySet().stream()
                .filter(entry -> entry.getKey().isByHand() && entry.getValue().successes() > 0)
                .map(entry -> {
                    Odds back = attempts.returning(entry.getKey());
                    return new Fast(
                            entry.getKey(), entry.getValue(), back, ticsToDrift(attempts, Input.RUN, back.meanMiss()));
                })
                .min(Comparator.comparingDouble(Fast::meanTics));
    }

    private static int ticsToDrift(Attempts attempts, Input input, int distance) {
        OptionalInt drift = attempts.drift(input);
        return distance / Math.max(1, drift.orElse(1));
    }
}
