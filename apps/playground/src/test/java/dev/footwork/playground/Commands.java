package dev.footwork.playground;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Footwork;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs {@code footwork} in this JVM. */
public final class Commands {
    private Commands() {}

    /** The standard output of a command that must succeed. */
    public static String footwork(Object... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Footwork.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(String::valueOf).toArray(String[]::new));
        assertThat(status).as(out + "\n" + err).isZero();
        return out.toString();
    }

    /** Checks that the take which a "Saved" line names replays on the command line to the hash that it names. */
    public static Path assertReplays(String savedLine) {
        assertThat(savedLine).matches("Saved .*\\.fwr: [1-9]\\d* ticks, state hash \\p{XDigit}{16}");
        Path take = Path.of(savedLine.substring("Saved ".length(), savedLine.lastIndexOf(": ")));
        assertThat(footwork("run", "--replay", take)).contains(savedLine.substring(savedLine.indexOf("state hash")));
        return take;
    }
}
