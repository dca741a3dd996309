package dev.footwork.cli.doom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.testkit.TestData;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Chromium without a window or a network. */
final class Browser {
    private static final String FLAGS = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync"
            + " --disable-background-networking --disable-component-update --disable-dev-shm-usage"
            + " --window-size=1280,800 --dump-dom";
    private static final int TIMEOUT_SECONDS = 120;

    private Browser() {}

    /** The document after the page's scripts have run. Skips the test if there is no Chromium. */
    static String open(Path page, Path scratch) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(program().toString()));
        command.addAll(List.of(FLAGS.split(" ")));
        command.add("--host-resolver-rules=MAP * ~NOTFOUND");
        command.add("--user-data-dir=" + scratch.resolve("profile"));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox"); // Chromium will not start as root otherwise.
        }
        command.add(page.toUri().toString());
        Path document = scratch.resolve("document.html");
        Path log = scratch.resolve("chromium.log");
        Process browser = new ProcessBuilder(command)
                .redirectOutput(document.toFile())
                .redirectError(log.toFile())
                .start();
        try {
            assertThat(browser.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)).isTrue();
            assertThat(browser.exitValue()).as(Files.readString(log)).isZero();
        } finally {
            browser.descendants().forEach(ProcessHandle::destroyForcibly);
            browser.destroyForcibly();
        }
        return Files.readString(document);
    }

    private static Path program() {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> TestData.installed("chromium", "/usr/bin/chromium"));
    }
}
