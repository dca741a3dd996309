package dev.footwork.playground.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.footwork.testkit.TestData;
import dev.footwork.testkit.VirtualScreen;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.DoublePredicate;

/** A screen of its own with the playground on it, worked by real key and mouse events. */
final class Desktop implements AutoCloseable {
    private static final String SIZE = "900x560";
    private static final long PATIENCE_SECONDS = 90;

    private final VirtualScreen screen;
    private final Path errors;
    private final Process playground;
    private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> results = new LinkedBlockingQueue<>();

    Desktop(Path folder) throws IOException {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "needs X11");
        TestData.installed("libgl1-mesa-dri", "/usr/share/doc/libgl1-mesa-dri");
        screen = new VirtualScreen(SIZE);
        errors = folder.resolve("errors.txt");
        playground = onScreen(VirtualScreen.java(Observed.class, "--fast", "--size", SIZE, "--out", folder.toString()))
                .redirectError(errors.toFile())
                .start();
        new Thread(() -> playground.inputReader(StandardCharsets.UTF_8).lines().forEach(line -> {
                    boolean isAnswer = line.startsWith(Observed.ANSWER);
                    (isAnswer ? answers : results).add(isAnswer ? line.substring(Observed.ANSWER.length()) : line);
                }))
                .start();
    }

    ProcessBuilder onScreen(ProcessBuilder program) {
        return screen.showing(program);
    }

    /** Sends events, and waits until a frame has taken them. */
    void send(String events) throws Exception {
        sendOnly(events);
        value("tick");
    }

    void sendOnly(String events) throws Exception {
        screen.send(events);
    }

    void step(int ticks) throws Exception {
        send("type --delay 1 " + ".".repeat(ticks));
    }

    void click(String widget) throws Exception {
        send("mousemove " + ask("where " + widget) + " click 1");
    }

    void drag(String from, String to) throws Exception {
        send("mousemove " + from + " mousedown 1");
        send("mousemove_relative 0 9 mousemove_relative 0 9 mousemove " + to);
        send("mousemove_relative 1 0 mouseup 1");
    }

    String ask(String question) throws Exception {
        playground.getOutputStream().write((question + "\n").getBytes(StandardCharsets.UTF_8));
        playground.getOutputStream().flush();
        return next(answers);
    }

    String value(String name) throws Exception {
        return ask("value " + name);
    }

    /** Lets the game run until a value is as wanted. */
    void await(String name, DoublePredicate wanted) throws Exception {
        for (int frames = 0; !wanted.test(Double.parseDouble(value(name))); frames++) {
            assertThat(frames).as("frames waited for " + name).isLessThan(400);
        }
    }

    /** The next line of the playground's own output. */
    String result() throws Exception {
        return next(results);
    }

    /** Sends a signal that the JVM treats as it does Ctrl-C, and waits for the end. */
    void interrupt() {
        playground.toHandle().destroy();
        playground.onExit().join();
    }

    @Override
    public void close() {
        playground.destroy();
        playground.onExit().join();
        screen.close();
    }

    private String next(BlockingQueue<String> lines) throws Exception {
        for (int waited = 0; waited < PATIENCE_SECONDS; waited++) {
            boolean wasAlive = playground.isAlive();
            String line = lines.poll(1, TimeUnit.SECONDS);
            if (line != null) {
                return line;
            }
            if (!wasAlive) {
                break;
            }
        }
        throw new AssertionError("the playground does not answer: " + Files.readString(errors));
    }
}
