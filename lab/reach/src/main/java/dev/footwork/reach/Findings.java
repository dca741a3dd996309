package dev.footwork.reach;

import dev.footwork.reach.internal.Grid;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/**
 * What a search found. Each find has a route that replays. What is missing was not found, and may still be possible.
 * Every list has the earliest first.
 *
 * @param <I> the input of one tick
 */
public final class Findings<I> {
    /** The earliest arrival that was found in one cell. */
    public record Visit(Place place, int ticks, boolean hasFooting) {}

    /** Footholds that touch each other, and the earliest route to one of them. */
    public record Area<I>(List<Visit> visits, Route<I> route) {
        public Area {
            visits = List.copyOf(visits);
        }
    }

    private final Question question;
    private final Atlas atlas;
    private final Supplier<? extends Player<I>> players;
    private final long ticks;

    Findings(Question question, Atlas atlas, Supplier<? extends Player<I>> players, long ticks) {
        this.question = question;
        this.atlas = atlas;
        this.players = players;
        this.ticks = ticks;
    }

    /** The ticks that were tried. Those that only led back to an earlier state do not count. */
    public long ticks() {
        return ticks;
    }

    /** Whether new cells had to be left out, to bound the memory. Larger cells avoid that. */
    public boolean ranOutOfRoom() {
        return atlas.isFull();
    }

    /** Everywhere that the player got to. */
    public List<Visit> visits() {
        return visitsOf(atlas.spots.keySet());
    }

    /** The visit that came closest to a zone. */
    public Visit nearestTo(Zone zone) {
        return visits().stream()
                .min(Comparator.comparingDouble(visit -> zone.distanceTo(visit.place())))
                .orElseThrow();
    }

    /** The earliest route to one of the {@link #visits}. */
    public Route<I> routeTo(Visit visit) {
        Spot spot = atlas.spots.get(question.grid().cell(visit.place(), visit.hasFooting()));
        if (spot == null) {
            throw new IllegalArgumentException(visit + " is not of this search");
        }
        return new Route<>(spot.run, end -> end.place().equals(spot.place), question, players);
    }

    /** The fastest route to the target. */
    public Optional<Route<I>> fastest() {
        return Optional.ofNullable(atlas.fastest).map(run -> new Route<>(run, question::isMet, question, players));
    }

    /** Ways out of the level: one for each stretch of footholds from which the player left it. */
    public List<Route<I>> escapes() {
        return earliestOfEachPatch(atlas.escapes, Question.Ending.ESCAPE);
    }

    /** Ways into the forbidden zones: one for each stretch of their borders that was crossed. */
    public List<Route<I>> trespasses() {
        return earliestOfEachPatch(atlas.trespasses, Question.Ending.TRESPASS);
    }

    /** Areas from which no way was found back to the start, nor on to the target. */
    public List<Area<I>> traps() {
        return areas(new Footholds(atlas).withNoWayBack(false));
    }

    /** Areas from which a way was found on to the target, but none back to the start. */
    public List<Area<I>> pointsOfNoReturn() {
        return areas(new Footholds(atlas).withNoWayBack(true));
    }

    /**
     * Where the player had footing in this search, but not in another, give or take a cell or two.
     *
     * @throws IllegalArgumentException if the two have cells of different sizes
     */
    public List<Area<I>> beyond(Findings<?> other) {
        if (!question.grid().equals(other.question.grid())) {
            throw new IllegalArgumentException("the searches need cells of one size, but have "
                    + question.grid().size() + " and " + other.question.grid().size());
        }
        Set<Long> onlyHere = new LinkedHashSet<>();
        for (long cell : atlas.spots.keySet()) {
            if (Grid.hasFooting(cell) && Grid.around(cell).noneMatch(other.atlas.spots::containsKey)) {
                onlyHere.add(cell);
            }
        }
        // A patch that is all rim is only a spot that the other search happened to miss, in ground that both crossed.
        LongPredicate isShared = cell -> atlas.spots.containsKey(cell) && !onlyHere.contains(cell);
        return areas(Grid.patches(onlyHere).stream()
                .filter(patch ->
                        patch.stream().anyMatch(cell -> Grid.around(cell).noneMatch(isShared)))
                .toList());
    }

    private List<Area<I>> areas(List<List<Long>> patches) {
        return patches.stream()
                .map(this::visitsOf)
                .map(visits -> new Area<>(visits, routeTo(visits.get(0))))
                .sorted(Comparator.comparingInt(area -> area.route().ticks()))
                .toList();
    }

    private List<Visit> visitsOf(Collection<Long> cells) {
        List<Visit> visits = new ArrayList<>();
        for (long cell : cells) {
            Spot spot = atlas.spot(cell);
            visits.add(new Visit(spot.place, spot.run.total, Grid.hasFooting(cell)));
        }
        visits.sort(Comparator.comparingInt(Visit::ticks));
        return List.copyOf(visits);
    }

    private List<Route<I>> earliestOfEachPatch(Map<Long, Leg> runs, Question.Ending ending) {
        return Grid.patches(runs.keySet()).stream()
                .map(patch ->
                        patch.stream().map(runs::get).reduce(Atlas::shorter).orElseThrow())
                .sorted(Comparator.comparingInt(run -> run.total))
                .map(run -> new Route<I>(run, end -> question.endingOf(end) == ending, question, players))
                .toList();
    }
}
