package dev.footwork.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.testkit.Shell;
import dev.footwork.testkit.VirtualScreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A user who types commands on a desktop, looks at each window that opens, and closes it. */
record Terminal(Path folder, Map<String, String> environment, VirtualScreen screen, Path log) {
    private static final int MOST_POLLS = 2400;
    private static final int POLL_MILLIS = 250;
    private static final int LOOK_SECONDS = 2;

    /** With {@code records}, a take is recorded in the playground's window. Returns all that was printed. */
    String type(String command, boolean records) throws IOException, InterruptedException {
        ProcessBuilder builder = screen.showing(Shell.command(folder, "bash", "-c", command));
        builder.environment().putAll(environment);
        Process shell =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            for (int polls = 0; !shell.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS); polls++) {
                assertThat(polls).as(account(command)).isLessThan(MOST_POLLS);
                if (screen.hasWindow()) {
                    if (records) {
                        record();
                    }
                    assertThat(shell.waitFor(LOOK_SECONDS, TimeUnit.SECONDS))
                            .as(account(command))
                            .isFalse();
                    return printed(command);
                }
            }
            assertThat(shell.exitValue()).as(account(command)).isZero();
            return printed(command);
        } finally {
            var family = shell.descendants().toList();
            family.forEach(ProcessHandle::destroyForcibly);
            shell.destroyForcibly().waitFor();
            while (screen.hasWindow()) {
                Thread.sleep(POLL_MILLIS);
            }
        }
    }

    /** Keys that come before the first frame are lost, so it tries until a take is saved. */
    private void record() throws IOException, InterruptedException {
        for (int tries = 0; tries < 30 && !Files.readString(log).contains("Saved"); tries++) {
            screen.send("mousemove 200 200 click 1 key r keydown w sleep 2 keyup w");
        }
    }

    private String printed(String command) throws IOException {
        String text = Files.readString(log);
        assertThat(text).as(account(command)).doesNotContain("\tat ");
        return text;
    }

    private String account(String command) throws IOException {
        return ("$ " + command + "\n" + Files.readString(log)).replace("%", "%%");
    }
}
