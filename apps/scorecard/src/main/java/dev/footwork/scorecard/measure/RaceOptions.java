package dev.footwork.scorecard.measure;

import dev.footwork.core.BadInputException;
import picocli.CommandLine.Option;

/** How long a race is. */
public final class RaceOptions {
    @Option(names = "--runs", paramLabel = "N", description = "Timed runs, of which the median counts. Default: 3.")
    private int runs = 3;

    @Option(names = "--ticks", paramLabel = "N", description = "Ticks in a run. Default: 600.")
    private int ticks = 600;

    @Option(names = "--characters", paramLabel = "N", description = "Up to the default of 1000.")
    private int characters = 1000;

    public RaceOptions() {}

    public int runs() {
        return checked("--runs", runs, 1000);
    }

    public int ticks() {
        return checked("--ticks", ticks, 1_000_000);
    }

    public int characters() {
        return checked("--characters", characters, 1000);
    }

    /** The size of the race, for a title. */
    public String describe() {
        return characters() + " characters, median of " + runs() + " runs of " + ticks() + " ticks";
    }

    /** Returns the value of an option that counts from 1 to {@code most}, or refuses it. */
    public static int checked(String option, int value, int most) {
        if (value < 1 || value > most) {
            throw new BadInputException(option, "must be from 1 to " + most + ", but is " + value);
        }
        return value;
    }
}
