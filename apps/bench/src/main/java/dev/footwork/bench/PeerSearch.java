package dev.footwork.bench;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.Command;
import dev.footwork.doom.demo.Demo;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Times the brute force of the stock dsda-doom. It is reached only through the console of build mode, so the game runs
 * on a private X display, with its console commands bound to keys that xdotool presses.
 */
final class PeerSearch {
    private static final String NEVER = "z>9999";
    private static final int SPARE_TICS = 8; // So that playback does not end before the search takes over.
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    // The letters whose codes stand in the configuration.
    private static final String JUMP = "j";
    private static final String SEARCH = "k";
    private static final String EXPORT = "l";
    private static final String JOIN = "u";

    private final Workspace workspace;
    private final Map<String, String> environment;
    private final Process game;

    private PeerSearch(Workspace workspace, Task task) throws IOException, InterruptedException {
        this.workspace = workspace;
        environment = Map.of(
                "DISPLAY", startDisplay(workspace),
                "SDL_VIDEODRIVER", "x11",
                "SDL_RENDER_DRIVER", "software",
                "SDL_FRAMEBUFFER_ACCELERATION", "0");
        int complevel = task.iwad().endsWith("freedoom1.wad") ? 3 : 2;
        String arguments = "-config game.cfg -complevel " + complevel + " -build -recordfromto in.lmp work.lmp";
        game = workspace.start(Workspace.dsdaDoom(task.iwad(), task.pwads(), arguments), environment, "game.log");
    }

    /** Runs the task's narrower ranges to their end, with a goal that cannot hold. */
    static Timing time(Task task) throws IOException, InterruptedException {
        Demo prefix = read(task.demo());
        try (var workspace = new Workspace()) {
            Demo padded = prefix.withCommands(prefix.tics(), 0, Collections.nCopies(SPARE_TICS, Command.WAIT));
            Files.write(workspace.file("in.lmp"), padded.toBytes());
            Files.writeString(
                    workspace.file("game.cfg"), configuration(prefix.tics(), consoleCommand(task.peerRanges())));
            return new PeerSearch(workspace, task).searchAt(prefix.tics());
        }
    }

    /** From {@code 40:50/40:50/-2:2*3} to {@code bf.start 3 40:50 40:50 -2:2} and the goal. */
    static String consoleCommand(String ranges) {
        String[] parts = ranges.split("\\*", -1);
        return "bf.start " + (parts.length > 1 ? parts[1] : "1") + " " + parts[0].replace('/', ' ') + " " + NEVER;
    }

    private static String configuration(int tic, String search) {
        return """
            videomode "Software"
            screen_resolution "320x200"
            use_fullscreen 0
            uncapped_framerate 0
            render_vsync 0
            render_wipescreen 0
            use_mouse 0
            dsda_strict_mode 0
            dsda_script_0 "jump.to_tic %d"
            dsda_script_1 "%s"
            dsda_script_2 "demo.export state"
            input_script_0 106 -1 -1
            input_script_1 107 -1 -1
            input_script_2 108 -1 -1
            input_join_demo 117 -1 -1
            """.formatted(tic, search);
    }

    private Timing searchAt(int tic) throws IOException, InterruptedException {
        awaitTic(0);
        press(JUMP);
        awaitTic(tic);
        press(JOIN);
        Duration before = cpuTime();
        press(SEARCH);
        MatchResult end = await("complete \\(FAILURE\\)!\\s+(\\d+) / \\d+ sequences tested", 0, PATIENCE)
                .orElseThrow(() -> failure("did not finish its search"));
        return new Timing(Long.parseLong(end.group(1)), cpuTime().minus(before).toNanos() / 1e9);
    }

    /** The game tells its tic only by the length of the demo that it exports. */
    private void awaitTic(int tic) throws IOException, InterruptedException {
        Path export = workspace.file("state.lmp");
        for (Instant end = Instant.now().plus(PATIENCE); Instant.now().isBefore(end); ) {
            int seen = log().length();
            Files.deleteIfExists(export);
            press(EXPORT);
            if (await("recording exported", seen, Duration.ofSeconds(1)).isPresent()
                    && Files.exists(export)
                    && read(export).tics() == tic) {
                return;
            }
        }
        throw failure("did not reach tic " + tic);
    }

    private Optional<MatchResult> await(String pattern, int from, Duration limit)
            throws IOException, InterruptedException {
        for (Instant end = Instant.now().plus(limit); Instant.now().isBefore(end); Thread.sleep(10)) {
            var found = Pattern.compile(pattern).matcher(log());
            if (found.find(from)) {
                return Optional.of(found.toMatchResult());
            }
            if (!game.isAlive()) {
                throw failure("stopped: " + log().strip().lines().reduce("", (earlier, last) -> last));
            }
        }
        return Optional.empty();
    }

    private void press(String key) throws IOException, InterruptedException {
        List<String> command = List.of(Workspace.program("xdotool"), "mousemove", "320", "240", "key", key);
        workspace.start(command, environment, "xdotool.log").waitFor();
    }

    private Duration cpuTime() {
        return game.info().totalCpuDuration().orElseThrow(() -> failure("has no CPU time on this system"));
    }

    private String log() throws IOException {
        return Files.readString(workspace.file("game.log"), StandardCharsets.ISO_8859_1);
    }

    private static String startDisplay(Workspace workspace) throws IOException, InterruptedException {
        List<String> command = List.of(
                Workspace.program("Xvfb"),
                "-displayfd",
                "1",
                "-screen",
                "0",
                "640x480x24",
                "-nolisten",
                "tcp",
                "-noreset");
        Process server = workspace.start(command, Map.of(), "display.log");
        for (; server.isAlive(); Thread.sleep(20)) {
            var number = Pattern.compile("(?m)^(\\d+)\n").matcher(Files.readString(workspace.file("display.log")));
            if (number.find()) {
                return ":" + number.group(1);
            }
        }
        throw new BadInputException("Xvfb", "did not start");
    }

    private static Demo read(Path demo) throws IOException {
        return Demo.read(demo.toString(), Files.readAllBytes(demo), warning -> {});
    }

    private static BadInputException failure(String what) {
        return new BadInputException("dsda-doom", what);
    }
}
