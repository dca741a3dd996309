package dev.footwork.tas.tricks;

import dev.footwork.tas.tricks.Trick.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers what the detectors see tic by tic into tricks and attempts. */
final class Findings {
    /** Near misses of one thing that are no farther apart than this are one attempt. */
    private static final int PATIENCE = 35;

    /** What a run of tics has brought, from the sum and the greatest of one figure. */
    interface Gain {
        String of(int tics, double sum, double most);
    }

    private record Subject(Kind kind, String detail) {}

    private record Streak(Trick trick, double sum, double most) {}

    private final List<Trick> tricks = new ArrayList<>();
    private final List<Attempt> attempts = new ArrayList<>();
    private final Map<Subject, Streak> streaks = new HashMap<>();
    private final Map<Subject, Attempt> openAttempts = new HashMap<>();

    void trick(Kind kind, Tic tic, String detail, String why, String gain) {
        trick(kind, tic, detail, why, 0, (tics, sum, most) -> gain);
    }

    /** Counts a tic. If the one before had the same trick and detail, the two are one trick. */
    void trick(Kind kind, Tic tic, String detail, String why, double figure, Gain gain) {
        var subject = new Subject(kind, detail);
        Streak old = streaks.get(subject);
        if (old == null || old.trick.lastTic() < tic.number() - 1) {
            if (old != null) {
                tricks.add(old.trick);
            }
            old = new Streak(span(kind, tic, tic, detail, why, ""), 0, 0);
        }
        Trick first = old.trick;
        double sum = old.sum + figure;
        double most = Math.max(old.most, figure);
        String gained = gain.of(tic.number() - first.firstTic() + 1, sum, most);
        var longer = new Trick(
                kind, first.firstTic(), tic.number(), detail, first.map(), first.x(), first.y(), first.why(), gained);
        streaks.put(subject, new Streak(longer, sum, most));
    }

    /** Adds a trick whose tics are known. */
    void trick(Kind kind, Tic first, Tic last, String detail, String why, String gain) {
        tricks.add(span(kind, first, last, detail, why, gain));
    }

    /** Notes a near miss at {@code target}, which names the gap, line or item. */
    void miss(Kind kind, Tic tic, String target, long margin, String why) {
        var subject = new Subject(kind, target);
        Attempt old = openAttempts.get(subject);
        if (old != null
                && (old.lastTic() < tic.number() - PATIENCE || !old.map().equals(tic.map()))) {
            attempts.add(old);
            old = null;
        }
        int now = tic.number();
        Point at = tic.before().at();
        Attempt best = old != null && old.margin() <= margin
                ? old
                : new Attempt(kind, now, now, now, tic.map(), at.x(), at.y(), (int) margin, why);
        int first = old == null ? now : old.firstTic();
        openAttempts.put(
                subject,
                new Attempt(
                        kind,
                        first,
                        now,
                        best.closestTic(),
                        best.map(),
                        best.x(),
                        best.y(),
                        best.margin(),
                        best.why()));
    }

    /** The near misses that led up to a success were not a failed attempt. */
    void succeeded(Kind kind, Tic tic, String target) {
        Attempt old = openAttempts.remove(new Subject(kind, target));
        if (old != null && old.lastTic() < tic.number() - PATIENCE) {
            attempts.add(old);
        }
    }

    List<Trick> tricks() {
        List<Trick> all = new ArrayList<>(tricks);
        streaks.values().forEach(streak -> all.add(streak.trick));
        all.sort(Comparator.comparingInt(Trick::firstTic)
                .thenComparing(trick -> trick.kind().id())
                .thenComparing(Trick::detail));
        return List.copyOf(all);
    }

    List<Attempt> attempts() {
        List<Attempt> all = new ArrayList<>(attempts);
        all.addAll(openAttempts.values());
        all.sort(Comparator.comparingInt(Attempt::firstTic)
                .thenComparing(Attempt::kind)
                .thenComparing(Attempt::why));
        return List.copyOf(all);
    }

    private static Trick span(Kind kind, Tic first, Tic last, String detail, String why, String gain) {
        Point at = first.before().at();
        return new Trick(kind, first.number(), last.number(), detail, first.map(), at.x(), at.y(), why, gain);
    }
}
