package dev.footwork.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** One finished run of the command line, in this process. */
public record Invocation(int status, String out, String err) {
    /** Runs {@code footwork} with each argument as its text. */
    public static Invocation footwork(Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        int status = Footwork.run(new PrintWriter(out), new PrintWriter(err), words);
        return new Invocation(status, out.toString(), err.toString());
    }
}
