package dev.footwork.bench;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.DoomGame;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Plays an IWAD's own four demos, which are real fights, in both engines. Neither is charged for loading. */
final class ReplayRace {
    private static final int WARM_UP_ROUNDS = 40;
    private static final int OUR_ROUNDS = 20;
    private static final int PEER_ROUNDS = 6;
    private static final double KERNEL_TICKS_A_SECOND = 100;

    private final Path iwad;
    private final List<LoadedRun> runs;

    ReplayRace(Path iwad) {
        this.iwad = iwad;
        runs = IntStream.rangeClosed(1, 4)
                .mapToObj(
                        n -> new RunLoader(warning -> {}).iwad(iwad.toString()).load("lump:DEMO" + n))
                .toList();
    }

    Timing timeOurs() {
        playOurs(WARM_UP_ROUNDS);
        return playOurs(OUR_ROUNDS);
    }

    /** Each demo is also played cut to one tic, and that time is taken off. */
    Timing timePeer() throws IOException, InterruptedException {
        long tics = 0;
        double seconds = 0;
        try (var workspace = new Workspace()) {
            playPeer(workspace, runs.get(0).demo().slice(0, 1)); // The first start writes the settings.
            for (int round = 0; round < PEER_ROUNDS; round++) {
                for (LoadedRun run : runs) {
                    Demo demo = run.demo();
                    seconds += playPeer(workspace, demo) - playPeer(workspace, demo.slice(0, 1));
                    tics += demo.tics() - 1;
                }
            }
        }
        return new Timing(tics, seconds);
    }

    private Timing playOurs(int rounds) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long tics = 0;
        long nanos = 0;
        for (int round = 0; round < rounds; round++) {
            for (LoadedRun run : runs) {
                DoomGame game = DoomGame.start(run);
                long before = threads.getCurrentThreadCpuTime();
                game.play(run.demo(), run.demo().tics());
                nanos += threads.getCurrentThreadCpuTime() - before;
                tics += game.tic();
            }
        }
        return new Timing(tics, nanos / 1e9);
    }

    private double playPeer(Workspace workspace, Demo demo) throws IOException, InterruptedException {
        Files.write(workspace.file("demo.lmp"), demo.toBytes());
        List<String> command = Workspace.dsdaDoom(iwad, List.of(), "-complevel 2 -nodraw -fastdemo demo.lmp");
        double before = childrenCpuSeconds();
        if (workspace
                        .start(command, Map.of("SDL_VIDEODRIVER", "dummy"), "game.log")
                        .waitFor()
                != 0) {
            throw new BadInputException("dsda-doom", "did not play the demo");
        }
        return childrenCpuSeconds() - before;
    }

    /** Java cannot ask a process that has ended, but Linux adds its time to the parent's cutime and cstime. */
    private static double childrenCpuSeconds() throws IOException {
        String stat = Files.readString(Path.of("/proc/self/stat"));
        String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
        return (Long.parseLong(fields[13]) + Long.parseLong(fields[14])) / KERNEL_TICKS_A_SECOND;
    }
}
