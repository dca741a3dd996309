package dev.footwork.playground.session;

import dev.footwork.cli.Warnings;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import java.io.PrintWriter;
import java.util.Optional;

/** What the playground has to tell. The window shows the latest for a while, and a terminal gets those that matter. */
public final class Notices {
    /** One line. */
    public record Notice(String text, boolean isFault) {}

    private static final double SECONDS = 4;
    private static final double FAULT_SECONDS = 10;

    private final PrintWriter out;
    private final PrintWriter err;
    private Notice latest = new Notice("", false);
    private double secondsLeft;

    public Notices(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    /** Only for the window. */
    public void hint(String text) {
        show(new Notice(Printable.of(text), false), SECONDS);
    }

    public void result(String text) {
        show(new Notice(Printable.of(text), false), 2 * SECONDS);
        out.println(latest.text());
        out.flush();
    }

    public void warn(String text) {
        Warnings.print(err, text);
    }

    public void fault(String text) {
        show(new Notice(Printable.of(text), true), FAULT_SECONDS);
        err.println("footwork: " + latest.text());
    }

    /** Does something that the user asked for, and shows why if it is refused. Returns whether it was done. */
    public boolean attempt(Runnable action) {
        try {
            action.run();
            return true;
        } catch (BadInputException refusal) {
            fault(String.valueOf(refusal.getMessage()));
            return false;
        }
    }

    public Optional<Notice> shown() {
        return secondsLeft > 0 ? Optional.of(latest) : Optional.empty();
    }

    void age(double seconds) {
        secondsLeft -= seconds;
    }

    private void show(Notice notice, double seconds) {
        latest = notice;
        secondsLeft = seconds;
    }
}
