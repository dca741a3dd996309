package dev.footwork.scorecard.quake;

import com.sun.management.ThreadMXBean;
import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import dev.footwork.quake.QuakeInput;
import dev.footwork.quake.QuakePlayer;
import dev.footwork.quake.Rules;
import dev.footwork.quake.world.QuakeLevel;
import dev.footwork.scorecard.measure.RaceOptions;
import dev.footwork.scorecard.quake.RecordedRun.Place;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Replays recorded Quake III runs on two OpenArena levels, and reports frames per second of this thread's CPU time. */
@Command(
        name = "quake",
        mixinStandardHelpOptions = true,
        description = "Times the exact Quake III rules on two levels of OpenArena.",
        footer = {"%nExample:", "  footwork scorecard quake --rounds 20"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class QuakeCommand implements Callable<Integer> {
    private static final List<String> LEVELS = List.of("oa_dm1", "aggressor");
    private static final int WARM_UP_SAMPLES = 5;
    private static final int SAMPLES = 7;
    private static final int MAX_ROUNDS = 1_000_000;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--pk3",
            paramLabel = "FILE",
            defaultValue = "/usr/share/games/openarena/baseoa/pak1-maps.pk3",
            description = "The levels, from Debian's openarena-081-maps. Default: ${DEFAULT-VALUE}.")
    private Path pk3;

    @Option(names = "--rounds", paramLabel = "N", description = "Replays of all runs in each sample. Default: 50.")
    private int rounds = 50;

    /** For picocli. */
    public QuakeCommand() {}

    @Override
    public Integer call() throws IOException {
        RaceOptions.checked("--rounds", rounds, MAX_ROUNDS);
        PrintWriter out = spec.commandLine().getOut();
        for (String level : LEVELS) {
            out.println(measure(level));
            out.flush();
        }
        return 0;
    }

    private String measure(String level) throws IOException {
        var player = new QuakePlayer(Rules.Q3, QuakeLevel.read(pk3, level));
        var fresh = new Snapshot();
        player.save(fresh);
        List<RecordedRun> runs = RecordedRun.of(level);
        for (RecordedRun run : runs) {
            play(player, fresh, run);
            if (!Place.of(player).equals(run.end())) {
                throw new BadInputException(
                        pk3.toString(), level, "a run does not end where it did in the original code");
            }
        }
        long frames =
                rounds * runs.stream().mapToLong(run -> run.inputs().size()).sum();
        double[] rates = new double[WARM_UP_SAMPLES + SAMPLES];
        long bytes = 0;
        for (int sample = 0; sample < rates.length; sample++) {
            long allocated = threads.getCurrentThreadAllocatedBytes();
            long began = threads.getCurrentThreadCpuTime();
            for (int i = 0; i < rounds * runs.size(); i++) {
                play(player, fresh, runs.get(i % runs.size()));
            }
            rates[sample] = frames * 1e9 / (threads.getCurrentThreadCpuTime() - began);
            bytes = threads.getCurrentThreadAllocatedBytes() - allocated;
        }
        Arrays.sort(rates, WARM_UP_SAMPLES, rates.length);
        return String.format(
                Locale.ROOT,
                "%s: %,.0f frames per CPU second (median of %d samples of %,d frames; %,.0f to %,.0f), %d bytes allocated in the last",
                level,
                rates[WARM_UP_SAMPLES + SAMPLES / 2],
                SAMPLES,
                frames,
                rates[WARM_UP_SAMPLES],
                rates[rates.length - 1],
                bytes);
    }

    private static void play(QuakePlayer player, Snapshot fresh, RecordedRun run) {
        player.restore(fresh);
        player.setPosition(run.start().x(), run.start().y(), run.start().z());
        List<QuakeInput> inputs = run.inputs();
        for (int frame = 0; frame < inputs.size(); frame++) {
            player.step(inputs.get(frame));
        }
    }
}
