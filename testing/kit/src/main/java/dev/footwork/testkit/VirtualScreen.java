package dev.footwork.testkit;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** An X screen of a test's own, on which real key and mouse events reach real windows. */
public final class VirtualScreen implements AutoCloseable {
    private final Process server;
    private final String display;

    /** A size such as {@code 900x560}. Skips the test if Xvfb or xdotool is not installed. */
    public VirtualScreen(String size) throws IOException {
        String xvfb = TestData.installed("xvfb", "/usr/bin/Xvfb").toString();
        TestData.installed("xdotool", "/usr/bin/xdotool");
        // Without -r, a busy machine holds a key long enough for it to repeat.
        server = new ProcessBuilder(
                        xvfb, "-r", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", size + "x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader(StandardCharsets.UTF_8).readLine();
    }

    /** A JVM with the test's class path and no display. */
    public static ProcessBuilder java(Class<?> main, String... args) {
        Stream<String> start = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
        var builder = new ProcessBuilder(Stream.concat(start, Stream.of(args)).toArray(String[]::new));
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        return builder;
    }

    /** Makes a program open its windows here. */
    public ProcessBuilder showing(ProcessBuilder program) {
        program.environment().put("DISPLAY", display);
        return program;
    }

    /** Sends events in xdotool's words, such as {@code mousemove 10 20 click 1 key Up}. */
    public void send(String events) throws IOException, InterruptedException {
        Process xdotool = showing(new ProcessBuilder(("xdotool " + events).split(" ", -1)))
                .redirectErrorStream(true)
                .start();
        String said = new String(xdotool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (xdotool.waitFor() != 0) {
            throw new AssertionError("xdotool " + events + ": " + said);
        }
    }

    public boolean hasWindow() throws IOException, InterruptedException {
        return showing(new ProcessBuilder("xdotool", "search", "--onlyvisible", "--name", "."))
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor()
                == 0;
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().join();
    }
}
