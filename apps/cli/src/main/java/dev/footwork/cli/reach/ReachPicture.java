package dev.footwork.cli.reach;

import dev.footwork.cli.reach.Study.Kind;
import dev.footwork.plot.Figure;
import dev.footwork.plot.MapPlot;
import dev.footwork.plot.Palette;
import dev.footwork.plot.Panel;
import dev.footwork.plot.Style;
import dev.footwork.reach.Findings.Visit;
import dev.footwork.reach.Physique;
import dev.footwork.reach.Place;
import dev.footwork.reach.Zone;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The level with every cell that was reached, coloured by time, and the finds on top. */
final class ReachPicture {
    /** A plan that is this much longer than wide leaves room for a view from the side. */
    private static final double NARROW = 2.5;

    /** The two coordinates that one panel shows. */
    private record View(ToDoubleFunction<Place> x, ToDoubleFunction<Place> y) {}

    private record Square(double x, double y) {}

    private final Study<?> study;
    private final Frame frame;
    private final Physique physique;
    private final List<Visit> visits;
    private final List<Place> footholds;
    private final View plan;

    private ReachPicture(Study<?> study) {
        this.study = study;
        frame = study.venue().frame();
        physique = study.venue().reach().physique();
        visits = study.findings().visits();
        boolean hasStood = visits.stream().anyMatch(Visit::hasFooting);
        footholds = visits.stream()
                .filter(visit -> visit.hasFooting() || !hasStood)
                .map(Visit::place)
                .toList();
        plan = new View(Place::x, frame::onMap);
    }

    /** One study, or two that are compared. */
    static Figure of(List<Study<?>> studies) {
        var first = new ReachPicture(studies.get(0));
        String caption =
                "The earliest arrival that the search found in each cell: strong with footing, faint in the air."
                        + " What is blank was not reached, which does not prove that it cannot be.";
        if (studies.size() == 1) {
            return new Figure(first.alone()).title(first.study.venue().title()).caption(caption);
        }
        var second = new ReachPicture(studies.get(1));
        Panel one = first.map().heading(first.study.venue().title());
        Panel two = second.map().heading(second.study.venue().title());
        return new Figure(first.slenderness() > 1.6 ? one.above(0.5, two) : one.beside(0.5, two))
                .title("What only one of the two reached")
                .caption(caption);
    }

    private Panel alone() {
        double slenderness = slenderness();
        if (frame == Frame.EDITOR || (slenderness < NARROW && slenderness > 1 / NARROW)) {
            return map();
        }
        boolean isWide = slenderness > 1;
        // A plan that runs up the page is seen from its right, so that a run along it goes to the right.
        double sign = frame == Frame.Y_UP ? -1 : 1;
        var view = new View(isWide ? Place::x : place -> sign * frame.onMap(place), physique.axes()::height);
        String along = isWide ? "x" : frame == Frame.Y_UP ? "-z" : "y";
        Panel side = draw(new MapPlot().unit(study.venue().unit()), view).heading("From the side, along " + along);
        Panel above = map().heading("From above");
        return isWide ? above.above(0.5, side) : above.beside(0.3, side);
    }

    private MapPlot map() {
        return draw(study.venue().map(footholds), plan);
    }

    /** The width of the plan over its height. */
    private double slenderness() {
        return span(plan.x()) / span(plan.y());
    }

    private double span(ToDoubleFunction<Place> axis) {
        DoubleSummaryStatistics range = footholds.stream().mapToDouble(axis).summaryStatistics();
        return range.getMax() - range.getMin() + 4 * physique.height();
    }

    private MapPlot draw(MapPlot plot, View view) {
        Map<Square, Integer> stood =
                earliest(view, visits.stream().filter(Visit::hasFooting).toList());
        Map<Square, Integer> flown = earliest(view, visits);
        flown.keySet().removeAll(stood.keySet());
        // A few very late arrivals would leave all the rest in one colour.
        int latest = visits.get((int) (0.98 * (visits.size() - 1))).ticks();
        squares(plot, flown, 0.25, latest);
        squares(plot, stood, 0.85, latest);
        study.forbidden().forEach(zone -> box(plot, view, zone, Palette.RED, "forbidden zone"));
        if (study.target() != null) {
            box(plot, view, study.target(), Palette.GREEN, "target");
        }
        // Other routes share their beginning with the fastest, and would hide it.
        study.finds().stream()
                .sorted(Comparator.comparing(find -> find.kind() == Kind.TARGET))
                .forEach(find -> mark(plot, view, find));
        label(plot, view, visits.get(0).place(), Palette.TEXT, "start");
        return plot;
    }

    private Map<Square, Integer> earliest(View view, List<Visit> some) {
        Map<Square, Integer> ticks = new LinkedHashMap<>();
        for (Visit visit : some) {
            Zone cell = study.grid().cubeAround(visit.place());
            ticks.putIfAbsent(new Square(middle(cell, view.x()), middle(cell, view.y())), visit.ticks());
        }
        return ticks;
    }

    private static double middle(Zone zone, ToDoubleFunction<Place> axis) {
        return (axis.applyAsDouble(zone.min()) + axis.applyAsDouble(zone.max())) / 2;
    }

    private void squares(MapPlot plot, Map<Square, Integer> ticks, double opacity, int latest) {
        plot.squares(
                ticks.keySet().stream().mapToDouble(Square::x).toArray(),
                ticks.keySet().stream().mapToDouble(Square::y).toArray(),
                study.grid().size(),
                opacity,
                ticks.values().stream()
                        .mapToDouble(tick -> Math.min(tick, latest) / physique.ticksPerSecond())
                        .toArray(),
                "seconds from the start");
    }

    private static void box(MapPlot plot, View view, Zone zone, int colour, String name) {
        double[] x = {view.x().applyAsDouble(zone.min()), view.x().applyAsDouble(zone.max())};
        double[] y = {view.y().applyAsDouble(zone.min()), view.y().applyAsDouble(zone.max())};
        if (Double.isFinite(x[0] + y[0])) {
            Style style = Style.tinted(colour).outlined(colour, 2);
            plot.polygon(style, x[0], y[0], x[1], y[0], x[1], y[1], x[0], y[1]).legend(style, name);
        }
    }

    private void mark(MapPlot plot, View view, Study.Find<?> find) {
        int colour = colourOf(find.kind());
        if (find.area().isEmpty() && find.isShown()) {
            List<Double> line = new ArrayList<>();
            for (Place place : find.route().path()) {
                line.addAll(List.of(view.x().applyAsDouble(place), view.y().applyAsDouble(place)));
            }
            Style style = Style.stroke(colour, find.kind() == Kind.TARGET ? 2.2 : 1.2);
            plot.line(style, line.stream().mapToDouble(Double::doubleValue).toArray())
                    .legend(style, find.kind() == Kind.TARGET ? "fastest route" : find.kind().label);
        } else if (find.kind() != Kind.NO_RETURN && !find.area().isEmpty()) {
            Style style = Style.fill(colour).opacity(0.8);
            double half = study.grid().size() * (find.kind() == Kind.ONLY_HERE ? 0.5 : 0.3);
            earliest(view, find.area())
                    .keySet()
                    .forEach(at -> plot.box(style, at.x() - half, at.y() - half, at.x() + half, at.y() + half));
            plot.legend(style, find.kind().label);
        }
        if (find.isShown() && find.kind() != Kind.TARGET) {
            label(plot, view, find.place(), colour, find.name());
        }
    }

    private static void label(MapPlot plot, View view, Place place, int colour, String text) {
        double x = view.x().applyAsDouble(place);
        double y = view.y().applyAsDouble(place);
        plot.dot(colour, x, y).label(colour, x, y, text);
    }

    private static int colourOf(Kind kind) {
        return switch (kind) {
            case TARGET -> Palette.TEXT;
            case ESCAPE -> Palette.ORANGE;
            case TRESPASS, TRAP -> Palette.RED;
            case NO_RETURN -> Palette.PURPLE;
            case ONLY_HERE -> Palette.CYAN;
        };
    }
}
