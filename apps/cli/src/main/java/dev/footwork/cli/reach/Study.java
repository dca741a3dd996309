package dev.footwork.cli.reach;

import dev.footwork.reach.Findings;
import dev.footwork.reach.Findings.Area;
import dev.footwork.reach.Findings.Visit;
import dev.footwork.reach.Place;
import dev.footwork.reach.Route;
import dev.footwork.reach.Zone;
import dev.footwork.reach.internal.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One finished search, with its finds in one list.
 *
 * @param wantsTarget also for Doom's exit, which has no zone
 */
record Study<I>(
        Venue<I> venue,
        Findings<I> findings,
        Grid grid,
        boolean wantsTarget,
        @Nullable Zone target,
        List<Zone> forbidden,
        List<Find<I>> finds) {

    /** Of each kind, only the earliest are shown and written. */
    static final int MOST_SHOWN = 10;

    enum Kind {
        TARGET("target"),
        ESCAPE("way out"),
        TRESPASS("forbidden"),
        TRAP("trap"),
        NO_RETURN("no return"),
        ONLY_HERE("only here");

        final String label;

        Kind(String label) {
            this.label = label;
        }

        String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * Something that was found, and the route that shows it.
     *
     * @param number from 1, within its kind
     * @param area its footholds, if it is an area
     */
    record Find<I>(Kind kind, int number, Route<I> route, List<Visit> area) {
        /** Where to look. A fall out of the level ends far below the place that let it happen. */
        Place place() {
            return kind == Kind.ESCAPE ? route.lastFoothold() : route.end();
        }

        boolean isShown() {
            return number <= MOST_SHOWN;
        }

        String name() {
            return kind == Kind.TARGET ? kind.label : kind.label + " " + number;
        }
    }

    static <I> Study<I> of(
            Venue<I> venue,
            Findings<I> findings,
            Grid grid,
            boolean wantsTarget,
            @Nullable Zone target,
            List<Zone> forbidden) {
        List<Find<I>> finds = new ArrayList<>();
        addRoutes(finds, Kind.TARGET, findings.fastest().stream().toList());
        addRoutes(finds, Kind.ESCAPE, findings.escapes());
        addRoutes(finds, Kind.TRESPASS, findings.trespasses());
        addAreas(finds, Kind.TRAP, findings.traps());
        addAreas(finds, Kind.NO_RETURN, findings.pointsOfNoReturn());
        return new Study<>(venue, findings, grid, wantsTarget, target, forbidden, finds);
    }

    /** With the areas that only this one reached. */
    Study<I> comparedWith(Study<?> other) {
        List<Find<I>> more = new ArrayList<>(finds);
        addAreas(more, Kind.ONLY_HERE, findings.beyond(other.findings));
        return new Study<>(venue, findings, grid, wantsTarget, target, forbidden, more);
    }

    List<Find<I>> all(Kind kind) {
        return finds.stream().filter(find -> find.kind() == kind).toList();
    }

    List<Find<I>> shown() {
        return finds.stream().filter(Find::isShown).toList();
    }

    Optional<Route<I>> fastest() {
        return all(Kind.TARGET).stream().findFirst().map(Find::route);
    }

    private static <I> void addRoutes(List<Find<I>> finds, Kind kind, List<Route<I>> routes) {
        for (int i = 0; i < routes.size(); i++) {
            finds.add(new Find<>(kind, i + 1, routes.get(i), List.of()));
        }
    }

    private static <I> void addAreas(List<Find<I>> finds, Kind kind, List<Area<I>> areas) {
        for (int i = 0; i < areas.size(); i++) {
            finds.add(new Find<>(kind, i + 1, areas.get(i).route(), areas.get(i).visits()));
        }
    }
}
