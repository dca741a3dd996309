package dev.footwork.cli.reach;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Settings;
import dev.footwork.reach.tune.Measure;
import dev.footwork.reach.tune.Tuner;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The figures that {@code tune} is asked for, and the tuning to them. */
final class FigureOptions {
    /** A figure that is off by more than this share is missed. */
    private static final double MISSED = 0.01;

    private static final double LARGEST = 1e6;

    private record Result(
            @Nullable Double wanted,
            double measured,
            @Nullable Double error) {}

    @Option(names = "--speed", paramLabel = "U/S", description = "The running speed.")
    private @Nullable Double speed;

    @Option(names = "--time-to-speed", paramLabel = "S", description = "From rest to full speed.")
    private @Nullable Double timeToSpeed;

    @Option(names = "--stopping-distance", paramLabel = "U", description = "From full speed, after letting go.")
    private @Nullable Double stoppingDistance;

    @Option(names = "--jump-height", paramLabel = "U", description = "With the button held.")
    private @Nullable Double jumpHeight;

    @Option(names = "--time-to-peak", paramLabel = "S", description = "From take-off to the top of that jump.")
    private @Nullable Double timeToPeak;

    @Option(names = "--jump-distance", paramLabel = "U", description = "At full speed, on level ground.")
    private @Nullable Double jumpDistance;

    boolean isEmpty() {
        return wanted().isEmpty();
    }

    private Map<Measure, Double> wanted() {
        Map<Measure, Double> wanted = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            Double value = switch (measure) {
                case SPEED -> speed;
                case TIME_TO_SPEED -> timeToSpeed;
                case STOPPING_DISTANCE -> stoppingDistance;
                case JUMP_HEIGHT -> jumpHeight;
                case TIME_TO_PEAK -> timeToPeak;
                case JUMP_DISTANCE -> jumpDistance;
            };
            if (value != null) {
                wanted.put(measure, value);
            }
        }
        return wanted;
    }

    <S extends Settings<S>> Tuned tune(Tuner<S> tuner, List<S> presets, String length) {
        Map<Measure, Double> wanted = wanted();
        wanted.forEach((measure, value) -> {
            if (!(value >= 1 / LARGEST && value <= LARGEST)) {
                throw new BadInputException("--" + key(measure).replace('_', '-'), "must be from 0.000001 to 1000000");
            }
        });
        S tuned = tuner.tune(wanted);
        List<String> lines = new ArrayList<>(List.of(row("figure", "unit", "measured", "wanted", "error")));
        Map<String, Result> results = new LinkedHashMap<>();
        tuner.measure(tuned).forEach((measure, measured) -> {
            Double want = wanted.get(measure);
            Double error = want == null ? null : measured / want - 1;
            results.put(key(measure), new Result(want, measured, error));
            lines.add(row(
                    key(measure).replace('_', ' '),
                    unitOf(measure, length),
                    String.format(Locale.ROOT, "%.3f", measured),
                    want == null ? "" : Tuned.text(want),
                    error == null ? "" : String.format(Locale.ROOT, "%.2f%%", Math.round(error * 1e4) / 100.0)));
        });
        boolean isMet = results.values().stream()
                .map(Result::error)
                .allMatch(error -> error == null || Math.abs(error) <= MISSED);
        if (!isMet) {
            lines.add("No settings were found that meet these figures; those below come nearest.");
        }
        return Tuned.of(tuner.start(), tuned, presets, lines, Map.of("figures", results), isMet);
    }

    private static String key(Measure measure) {
        return measure.name().toLowerCase(Locale.ROOT);
    }

    private static String unitOf(Measure measure, String length) {
        return switch (measure) {
            case SPEED -> length + "/s";
            case TIME_TO_SPEED, TIME_TO_PEAK -> "s";
            case STOPPING_DISTANCE, JUMP_HEIGHT, JUMP_DISTANCE -> length;
        };
    }

    private static String row(String name, String unit, String measured, String want, String error) {
        return String.format(Locale.ROOT, "%-18s %-7s %10s %10s %9s", name, unit, measured, want, error)
                .stripTrailing();
    }
}
