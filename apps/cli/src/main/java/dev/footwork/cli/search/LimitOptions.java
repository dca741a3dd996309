package dev.footwork.cli.search;

import dev.footwork.core.BadInputException;
import dev.footwork.search.Checkpoint;
import dev.footwork.search.Limits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options that say what a search may use. */
public final class LimitOptions {
    private static final int MOST_THREADS = 1024;
    private static final double MOST_SECONDS = 1e9;

    @Option(names = "--threads", paramLabel = "N", description = "Default: every core. The answer is the same.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--budget",
            paramLabel = "N",
            description = "Stops after N simulated tics or ticks, which is reproducible.")
    private long budget = Limits.UNLIMITED;

    @Option(names = "--time", paramLabel = "SECONDS", description = "Stops by the clock, which is not reproducible.")
    private @Nullable Double seconds;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Keeps how far the search is. The same command then goes on from there.")
    private @Nullable Path checkpoint;

    @Option(names = "--checkpoint-every", paramLabel = "SECONDS", description = "How often it is written. Default: 10.")
    private double checkpointSeconds = 10;

    public LimitOptions() {}

    /** Checks the options and starts the clock. */
    public Limits start() {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new BadInputException("--threads", "must be from 1 to " + MOST_THREADS);
        }
        if (budget < 1) {
            throw new BadInputException("--budget", "must be at least 1");
        }
        var limits = new Limits(threads, budget);
        if (seconds == null) {
            return limits;
        }
        if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
            throw new BadInputException("--time", "must be a number of seconds above 0");
        }
        return limits.stopAfter(Duration.ofNanos((long) (seconds * 1e9)));
    }

    /**
     * Makes a search under these limits keep its checkpoint, if one was asked for. Closing the result writes it a last time.
     *
     * @param inputs the files on whose content the answer depends
     */
    public @Nullable Checkpoint keeping(Limits limits, CommandSpec command, List<Path> inputs) {
        if (checkpoint == null) {
            return null;
        }
        if (!(checkpointSeconds >= 0 && checkpointSeconds <= MOST_SECONDS)) {
            throw new BadInputException("--checkpoint-every", "must be a number of seconds");
        }
        Checkpoint kept =
                CheckpointFile.open(checkpoint, Duration.ofNanos((long) (checkpointSeconds * 1e9)), command, inputs);
        limits.keeping(kept);
        return kept;
    }
}
