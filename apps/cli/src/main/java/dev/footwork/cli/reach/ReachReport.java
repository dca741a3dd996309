package dev.footwork.cli.reach;

import dev.footwork.cli.reach.Study.Kind;
import dev.footwork.core.text.Printable;
import dev.footwork.reach.Findings.Visit;
import dev.footwork.reach.Place;
import dev.footwork.reach.Route;
import dev.footwork.reach.Zone;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a study found, for people and for scripts. It never calls anything impossible. */
final class ReachReport<I> {
    private final Study<I> study;
    private final List<Visit> visits;
    private final long footholds;
    private final Route.@Nullable Jump jump;

    ReachReport(Study<I> study) {
        this.study = study;
        visits = study.findings().visits();
        footholds = visits.stream().filter(Visit::hasFooting).count();
        jump = study.fastest().flatMap(Route::hardestJump).orElse(null);
    }

    List<String> lines(boolean isCompared) {
        List<String> lines = new ArrayList<>();
        lines.add(Printable.of(study.venue().title()));
        lines.add(row(
                "explored",
                "%,d cells, %,d with footing, in %,d ticks",
                visits.size(),
                footholds,
                study.findings().ticks()));
        for (Kind kind : Kind.values()) {
            List<Study.Find<I>> finds = study.all(kind);
            finds.stream().filter(Study.Find::isShown).forEach(find -> lines.add(row(find.name(), "%s", words(find))));
            if (finds.size() > Study.MOST_SHOWN) {
                lines.add(row("", "and %d more", finds.size() - Study.MOST_SHOWN));
            } else if (finds.isEmpty() && wasSought(kind, isCompared)) {
                lines.add(row(kind.label, "%s", kind == Kind.TARGET ? miss() : "none found"));
            }
            if (kind == Kind.TARGET && jump != null) {
                lines.add(row(
                        "hardest jump",
                        "%d tick%s of slack (%d early, %d late), at %s on tick %d",
                        jump.slack(),
                        jump.slack() == 1 ? "" : "s",
                        jump.early(),
                        jump.late(),
                        text(jump.place()),
                        jump.tick() + 1));
            }
        }
        return lines;
    }

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("title", study.venue().title());
        json.put("found", study.fastest().isPresent());
        json.put("complete", false);
        json.put("ticks", study.findings().ticks());
        json.put("cells", visits.size());
        json.put("footholds", footholds);
        nearest().ifPresent(place -> json.put("nearest", shown(place)));
        if (jump != null) {
            json.put(
                    "hardest_jump",
                    new JumpFacts(jump.tick() + 1, shown(jump.place()), jump.slack(), jump.early(), jump.late()));
        }
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Kind kind : Kind.values()) {
            counts.put(kind.key(), study.all(kind).size());
        }
        json.put("counts", counts);
        json.put(
                "finds",
                study.shown().stream()
                        .map(find -> new FindFacts(
                                find.kind().key(),
                                find.number(),
                                find.route().ticks(),
                                find.route().seconds(),
                                shown(find.place()),
                                find.area().size()))
                        .toList());
        return json;
    }

    record JumpFacts(int tick, List<Double> place, int slack, int early, int late) {}

    record FindFacts(String kind, int number, int ticks, double seconds, List<Double> place, int cells) {}

    private boolean wasSought(Kind kind, boolean isCompared) {
        return switch (kind) {
            case TARGET -> study.wantsTarget();
            case ESCAPE, TRAP -> true;
            case TRESPASS -> !study.forbidden().isEmpty();
            case NO_RETURN -> false;
            case ONLY_HERE -> isCompared;
        };
    }

    private String words(Study.Find<I> find) {
        String time = String.format(Locale.ROOT, "%.2f s", find.route().seconds());
        String area = find.area().size() + (find.area().size() == 1 ? " cell from " : " cells from ");
        String place = text(find.place());
        return switch (find.kind()) {
            case TARGET -> "reached in " + time + " (" + find.route().ticks() + " ticks), at " + place;
            case ESCAPE -> "from " + place + ", out after " + time;
            case TRESPASS -> "entered at " + place + " after " + time;
            case TRAP -> area + place + " after " + time + "; no way back was found";
            case NO_RETURN -> area + place + " after " + time + "; a way on was found, but none back";
            case ONLY_HERE -> area + place + " after " + time;
        };
    }

    private String miss() {
        return "not found"
                + nearest()
                        .map(place -> "; the nearest place was " + text(place))
                        .orElse("") + ". A larger --budget may find a way";
    }

    private Optional<Place> nearest() {
        Zone target = study.target();
        return target == null || study.fastest().isPresent()
                ? Optional.empty()
                : Optional.of(study.findings().nearestTo(target).place());
    }

    private List<Double> shown(Place place) {
        return study.venue().frame().shown(place);
    }

    /** As the options take it. */
    private String text(Place place) {
        return shown(place).stream()
                .map(number -> String.format(Locale.ROOT, "%.1f", Math.round(number * 10) / 10.0))
                .collect(Collectors.joining(","));
    }

    private static String row(String label, String format, Object... values) {
        return String.format(Locale.ROOT, "  %-13s ", label) + String.format(Locale.ROOT, format, values);
    }
}
