package dev.footwork.bench;

import java.io.PrintWriter;
import java.util.Locale;

/** The table of results, in Markdown, printed row by row as they come. */
final class Report {
    private static final String ROW = "| %-16s | %11s | %13s | %10s | %9s | %13s |%n";

    private final PrintWriter out;
    private boolean allMet = true;

    Report(PrintWriter out) {
        this.out = out;
        out.printf(ROW, "Task", "Our CPU s", "footwork/s", "dsda/s", "Ratio", "Target");
        out.printf(ROW, "---", "---:", "---:", "---:", "---:", "---:");
        out.flush();
    }

    /** footwork should do at least {@code target} times as much in a CPU second as the peer. */
    void addSpeed(String name, Timing ours, Timing peer, double target) {
        double ratio = ours.perSecond() / peer.perSecond();
        out.printf(
                ROW,
                name,
                String.format(Locale.ROOT, "%.3f", ours.cpuSeconds()),
                number(ours.perSecond()),
                number(peer.perSecond()),
                number(ratio),
                verdict(">= ", target, ratio >= target));
        out.flush();
    }

    /** The same search on a larger map should take at most {@code limit} times as long. */
    void addGrowth(String name, Timing small, Timing large, double limit) {
        double ratio = large.cpuSeconds() / small.cpuSeconds();
        out.printf(ROW, name, "", "", "", number(ratio), verdict("<= ", limit, ratio <= limit));
        out.flush();
    }

    boolean allMet() {
        return allMet;
    }

    private String verdict(String relation, double target, boolean met) {
        allMet &= met;
        return relation + number(target) + (met ? " ok" : " MISS");
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, value < 10 ? "%.2f" : "%,.0f", value);
    }
}
