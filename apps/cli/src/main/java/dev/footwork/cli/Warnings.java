package dev.footwork.cli;

import dev.footwork.core.text.Printable;
import java.io.PrintWriter;
import java.util.function.Consumer;

/** What a command says on standard error before it goes on: one line, whatever names it quotes. */
public final class Warnings {
    private Warnings() {}

    public static void print(PrintWriter err, String warning) {
        err.println("footwork: warning: " + Printable.of(warning));
    }

    public static Consumer<String> to(PrintWriter err) {
        return warning -> print(err, warning);
    }
}
