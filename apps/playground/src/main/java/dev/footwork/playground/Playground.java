package dev.footwork.playground;

import dev.footwork.cli.Footwork;
import dev.footwork.editor.Editor;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The entry point of {@code footwork play}. */
public final class Playground {
    private Playground() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        var out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
        var err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(run(out, err, args));
    }

    /** Runs the arguments after {@code play}, and returns the exit status. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        if (Editor.isAskedFor(args)) {
            return Editor.run(out, err, args);
        }
        return Footwork.runAsSubcommand("play", new PlayCommand(), out, err, args);
    }
}
