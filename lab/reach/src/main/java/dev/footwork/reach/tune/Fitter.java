package dev.footwork.reach.tune;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Setting.Quantity;
import dev.footwork.core.Settings;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Least squares over some settings. Movement is full of caps and of values such as "at once", where errors have no
 * slope. So damped Gauss-Newton steps take turns with a coarse scan of each setting.
 */
final class Fitter<S extends Settings<S>> {
    private static final int MOST_SCANS = 6;
    private static final int MOST_STEPS = 25;
    private static final double NUDGE = 1e-5;
    /** The most that one step may change the logarithm of a setting. */
    private static final double LONGEST_STEP = 1;

    private static final double WORTHWHILE = 0.99;
    private static final double[] FACTORS = {
        1 / 64.0, 1 / 16.0, 0.25, 0.5, 0.7, 0.85, 0.98, 1.02, 1.2, 1.5, 2, 4, 16, 64
    };
    private static final int MOST_DIGITS = 7;

    /** Settings and what they miss by. Those that the controller refuses miss by infinity. */
    private final class Guess {
        final S settings;
        final double[] errors;
        final double error;

        Guess(S settings, double[] errors) {
            this.settings = settings;
            this.errors = errors;
            double mean = Math.sqrt(dot(errors, errors) / errors.length);
            error = Double.isNaN(mean) ? Double.POSITIVE_INFINITY : mean;
        }
    }

    private final S preset;
    private final List<Quantity> knobs;
    private final double tolerance;
    private final Function<S, double[]> errors;

    /** Errors whose root mean square is below {@code tolerance} count as none. */
    Fitter(S preset, List<Quantity> knobs, double tolerance, Function<S, double[]> errors) {
        this.preset = preset;
        this.knobs = knobs;
        this.tolerance = tolerance;
        this.errors = errors;
    }

    S improve(S from) {
        Guess best = descend(new Guess(from, errors.apply(from)));
        for (int scan = 0; scan < MOST_SCANS && best.error > tolerance; scan++) {
            Guess next = escape(best);
            if (next.error >= WORTHWHILE * best.error) {
                break;
            }
            best = next;
        }
        return best.settings;
    }

    /** Puts back each value that makes no difference, and drops the digits that make none. */
    S tidy(S fitted) {
        var best = new Guess(fitted, errors.apply(fitted));
        double allowed = Math.max(tolerance, best.error * 1.001);
        for (int digits = 0; digits <= MOST_DIGITS; digits++) {
            for (Quantity knob : knobs) {
                double value = best.settings.get(knob);
                double plainer = digits == 0 ? preset.get(knob) : rounded(value, digits);
                if (plainer != value && value != preset.get(knob)) {
                    Guess guess = with(best, Map.of(knob, plainer));
                    best = guess.error <= allowed ? guess : best;
                }
            }
        }
        return best.settings;
    }

    /** Whether a small change of a setting, one way or the other, changes no error. */
    boolean isLoose(S fitted, Quantity knob) {
        var best = new Guess(fitted, errors.apply(fitted));
        double value = fitted.get(knob);
        List<Double> others = isScalable(value) ? List.of(value * 0.95, value * 1.05) : candidates(best, knob);
        Predicate<Double> isSame =
                other -> Math.abs(with(best, Map.of(knob, other)).error - best.error) <= tolerance / 100;
        return isScalable(value)
                ? others.stream().anyMatch(isSame)
                : others.stream().allMatch(isSame);
    }

    /** Descends from the best scanned value of each setting, since the right one may look bad until others follow. */
    private Guess escape(Guess from) {
        List<Guess> starts = new ArrayList<>();
        for (Quantity knob : knobs) {
            candidates(from, knob).stream()
                    .map(value -> with(from, Map.of(knob, value)))
                    .filter(guess -> guess.error != from.error && Double.isFinite(guess.error))
                    .min(Comparator.comparingDouble(guess -> guess.error))
                    .ifPresent(starts::add);
        }
        starts.sort(Comparator.comparingDouble(guess -> guess.error));
        for (Guess start : starts.subList(0, Math.min(3, starts.size()))) {
            Guess next = descend(start);
            if (next.error < WORTHWHILE * from.error) {
                return next;
            }
        }
        return from;
    }

    private List<Double> candidates(Guess from, Quantity knob) {
        double value = from.settings.get(knob);
        List<Double> values = new ArrayList<>(List.of(preset.get(knob), knob.min(), knob.max()));
        if (isScalable(value)) {
            for (double factor : FACTORS) {
                values.add(value * factor);
            }
        } else {
            for (double size = 1 / 64.0; size < 1e5; size *= 3) {
                values.add(size);
            }
        }
        return values.stream()
                .filter(other -> other != value && other >= knob.min() && other <= knob.max())
                // A bound that only keeps arithmetic safe is no setting that anyone means.
                .filter(other -> other < 1e6 || other.isInfinite())
                .distinct()
                .toList();
    }

    private Guess descend(Guess from) {
        Guess best = from;
        double damping = 1e-3;
        for (int step = 0; step < MOST_STEPS && best.error > tolerance / 100; step++) {
            Map<Quantity, double[]> slopes = slopes(best);
            Guess next = best;
            for (; damping < 1e4 && !slopes.isEmpty(); damping *= 8) {
                next = with(best, stepFrom(best, slopes, damping));
                if (next.error < best.error) {
                    break;
                }
            }
            if (next.error >= 0.999 * best.error) {
                return next.error < best.error ? next : best;
            }
            best = next;
            damping /= 8;
        }
        return best;
    }

    /** How the errors change with the logarithm of each setting that changes them at all. */
    private Map<Quantity, double[]> slopes(Guess at) {
        Map<Quantity, double[]> slopes = new LinkedHashMap<>();
        for (Quantity knob : knobs) {
            double value = at.settings.get(knob);
            // Downwards, because a cap that is only just met has a slope on that side alone.
            Guess nudged = isScalable(value) ? with(at, Map.of(knob, value * (1 - NUDGE))) : at;
            if (Double.isFinite(nudged.error) && nudged.error != at.error) {
                double[] slope = new double[at.errors.length];
                Arrays.setAll(slope, i -> (at.errors[i] - nudged.errors[i]) / NUDGE);
                slopes.put(knob, slope);
            }
        }
        return slopes;
    }

    private Map<Quantity, Double> stepFrom(Guess at, Map<Quantity, double[]> slopes, double damping) {
        List<double[]> columns = List.copyOf(slopes.values());
        int size = columns.size();
        double[][] rows = new double[size][size + 1];
        double largest = columns.stream()
                .mapToDouble(column -> dot(column, column))
                .max()
                .orElseThrow();
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                rows[i][j] = dot(columns.get(i), columns.get(j));
            }
            rows[i][i] += damping * (rows[i][i] + 1e-6 * largest);
            rows[i][size] = -dot(columns.get(i), at.errors);
        }
        eliminate(rows);
        Map<Quantity, Double> values = new LinkedHashMap<>();
        for (Quantity knob : slopes.keySet()) {
            int i = values.size();
            double change = PortableMath.clamp(rows[i][size] / rows[i][i], -LONGEST_STEP, LONGEST_STEP);
            values.put(
                    knob, PortableMath.clamp(at.settings.get(knob) * PortableMath.exp(change), knob.min(), knob.max()));
        }
        return values;
    }

    /** Gauss-Jordan. The matrix is positive definite, so it needs no pivoting. */
    private static void eliminate(double[][] rows) {
        for (int pivot = 0; pivot < rows.length; pivot++) {
            for (int row = 0; row < rows.length; row++) {
                double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (int column = pivot; column <= rows.length; column++) {
                    rows[row][column] -= factor * rows[pivot][column];
                }
            }
        }
    }

    private Guess with(Guess from, Map<Quantity, Double> changes) {
        try {
            S settings = from.settings.withAll(changes);
            return new Guess(settings, errors.apply(settings));
        } catch (IllegalArgumentException refused) {
            return new Guess(from.settings, new double[] {Double.POSITIVE_INFINITY});
        }
    }

    private static boolean isScalable(double value) {
        return value > 0 && value < Double.POSITIVE_INFINITY;
    }

    private static double rounded(double value, int digits) {
        return isScalable(value)
                ? new BigDecimal(value).round(new MathContext(digits)).doubleValue()
                : value;
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
