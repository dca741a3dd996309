package dev.footwork.cli.doom;

import dev.footwork.tas.tricks.Attempt;
import dev.footwork.tas.tricks.Trick;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What {@code footwork tricks} prints. The components of these records are the fields of its JSON. */
record TricksReport(List<Success> tricks, List<Failure> attempts) {
    /** An ordinary run has hundreds of these, which would bury its other tricks. */
    private static final List<Trick.Kind> COMMON = List.of(Trick.Kind.DAMAGE_BOOST, Trick.Kind.SR40, Trick.Kind.SR50);

    private static final int MOST_LISTED = 6;

    /** A trick or an attempt. */
    sealed interface Entry {
        String trick();

        int firstTic();

        int lastTic();

        /** The tic to look at. */
        int shownTic();

        String map();

        int x();

        int y();

        String why();

        String heading();

        String row();

        List<String> text();

        default boolean isCommon() {
            return COMMON.contains(kindOf(trick()));
        }
    }

    record Success(
            String trick, int firstTic, int lastTic, String detail, String map, int x, int y, String why, String gain)
            implements Entry {
        static Success of(Trick t) {
            return new Success(
                    t.kind().id(), t.firstTic(), t.lastTic(), t.detail(), t.map(), t.x(), t.y(), t.why(), t.gain());
        }

        @Override
        public int shownTic() {
            return firstTic;
        }

        @Override
        public String heading() {
            // The detail of a boost is raw numbers, for scripts.
            String shown = detail.equals("-") ? "" : ", " + detail.replaceFirst(" thrust .*", "");
            return kindOf(trick).title() + shown + ", " + span(this);
        }

        @Override
        public String row() {
            return trick + "\t" + firstTic + "\t" + lastTic + "\t" + detail;
        }

        @Override
        public List<String> text() {
            return List.of(heading(), "  Where  " + place(this), "  Why    " + why, "  Gain   " + gain);
        }
    }

    record Failure(
            String trick, int firstTic, int lastTic, int closestTic, String map, int x, int y, int margin, String why)
            implements Entry {
        static Failure of(Attempt a) {
            return new Failure(
                    a.kind().id(),
                    a.firstTic(),
                    a.lastTic(),
                    a.closestTic(),
                    a.map(),
                    a.x(),
                    a.y(),
                    a.margin(),
                    a.why());
        }

        @Override
        public int shownTic() {
            return closestTic;
        }

        @Override
        public String heading() {
            return kindOf(trick).title() + " failed, " + span(this);
        }

        @Override
        public String row() {
            return trick + "_miss\t" + firstTic + "\t" + lastTic + "\t" + why;
        }

        @Override
        public List<String> text() {
            return List.of(heading(), "  Where  " + place(this), "  Margin " + why);
        }
    }

    /** Tricks and attempts in the order of their first tics. */
    List<Entry> entries() {
        return Stream.<Entry>concat(tricks.stream(), attempts.stream())
                .sorted(Comparator.comparingInt(Entry::firstTic))
                .toList();
    }

    List<String> table() {
        return Stream.concat(
                        Stream.of("trick\tfirst_tic\tlast_tic\tdetail"),
                        entries().stream().map(Entry::row))
                .toList();
    }

    List<String> lines(boolean maySumUp, boolean withAttempts) {
        List<Entry> listed = new ArrayList<>(entries());
        List<String> sums = new ArrayList<>();
        for (Trick.Kind kind : COMMON) {
            List<Success> all =
                    tricks.stream().filter(one -> kindOf(one.trick) == kind).toList();
            if (maySumUp && all.size() > MOST_LISTED) {
                int tics = all.stream()
                        .mapToInt(one -> one.lastTic - one.firstTic + 1)
                        .sum();
                sums.add(kind.title() + ": " + all.size() + " times, on " + tics + " tics. List them with --only "
                        + kind.id() + ".");
                listed.removeIf(entry -> kindOf(entry.trick()) == kind);
            }
        }
        List<String> lines = new ArrayList<>();
        for (Entry entry : listed) {
            lines.addAll(entry.text());
            lines.add("");
        }
        lines.addAll(sums);
        String failed = withAttempts ? " and " + Units.count(attempts.size(), "failed attempt") : "";
        lines.add("Found " + Units.count(tricks.size(), "trick") + failed + ".");
        return lines;
    }

    private static Trick.Kind kindOf(String id) {
        return Trick.Kind.valueOf(id.toUpperCase(Locale.ROOT));
    }

    private static String span(Entry entry) {
        return entry.firstTic() == entry.lastTic()
                ? "tic " + entry.firstTic()
                : "tics " + entry.firstTic() + " to " + entry.lastTic();
    }

    private static String place(Entry entry) {
        return entry.map() + " (" + Units.units(entry.x()) + ", " + Units.units(entry.y()) + "), "
                + Units.time(entry.shownTic()) + " into the demo";
    }
}
