package dev.footwork.cli.plot;

import dev.footwork.cli.plot.Track.Point;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Line;
import dev.footwork.doom.text.Notation;
import dev.footwork.plot.Chart;
import dev.footwork.plot.Figure;
import dev.footwork.plot.MapPlot;
import dev.footwork.plot.Palette;
import dev.footwork.plot.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The picture of a Doom run: the map around it, its path and speed tic by tic, and a close-up of one tic. It shows one
 * level, as that stands just before the close-up's tic. Tic N is the state after N commands.
 */
public final class RunPicture {
    private static final Style EARLIER = Style.stroke(Palette.MUTED, 1.6).dashed();
    private static final double LEAST_MARGIN = 140;
    private static final int MOST_CHART_POINTS = 2000;
    private static final int MOST_PATH_POINTS = 50_000;
    private static final Point BREAK = new Point(0, Float.NaN, Float.NaN, Float.NaN, false);

    private final LoadedRun run;
    private int slot;
    private int from;
    private int to;
    private OptionalInt focus = OptionalInt.empty();
    private @Nullable Demo earlier;
    private String title;
    private String detail = "";

    /** The run's first level, through its viewer's eyes, with a close-up of its fastest tic. */
    public RunPicture(LoadedRun run) {
        this.run = run;
        slot = run.demo().hasPlayer(run.demo().viewSlot()) ? run.demo().viewSlot() : firstSlot(run.demo());
        to = run.demo().tics();
        title = run.source().replaceFirst(".*[/\\\\]", "");
    }

    /** Draws only these tics. The range is cut to the demo. */
    public RunPicture tics(int first, int last) {
        to = Math.max(0, Math.min(last, run.demo().tics()));
        from = Math.max(0, Math.min(first, to));
        return this;
    }

    /** The tic that matters. It picks the level and the close-up. */
    public RunPicture focus(int tic) {
        focus = OptionalInt.of(tic);
        return this;
    }

    /** Follows the player in this slot, from 0. */
    public RunPicture player(int newSlot) {
        slot = newSlot;
        return this;
    }

    /** Adds, as a dashed line, the demo that this run improves on. */
    public RunPicture comparedWith(Demo demo) {
        earlier = demo;
        return this;
    }

    public RunPicture title(String text) {
        title = text;
        return this;
    }

    /** A line under the title. */
    public RunPicture detail(String text) {
        detail = text;
        return this;
    }

    /** Plays the run and draws it. */
    public Figure figure() {
        int within = focus.orElse(from + 1);
        Track track = Track.of(run, slot, from, to, within);
        int wanted = focus.orElseGet(() -> track.fastest().tic());
        int tic =
                Math.min(Math.max(wanted, track.first().tic() + 1), track.last().tic());
        Game game = Games.start(run);
        while (game.tic() < tic - 1) {
            step(game);
        }
        Thing body = game.player(slot).body();
        MapPlot map = DoomMap.withLegend(game.world(), body)
                .heading(game.world().map().name() + ", tics " + track.first().tic() + " to "
                        + track.last().tic());
        MapPlot near = DoomMap.plain(game.world(), body).heading(headingOf(tic));
        var chart = new Chart("tic", "units moved in the tic").markX(tic, "");
        if (earlier != null) {
            Track other = Track.of(run.withDemo(earlier), slot, from, Math.min(to, earlier.tics()), within);
            List<Point> path = pathOf(other);
            map.legend(EARLIER, "original run").line(EARLIER, interleaved(path));
            plotSpeed(chart, EARLIER, other);
        }
        plotSpeed(chart, Style.stroke(Palette.ORANGE, 2), track);
        drawPath(map, track, "units a tic");
        drawPath(near, track, "");
        var closeUp = new CloseUp(near, body);
        game.observe(closeUp);
        if (tic > 0) {
            step(game);
        }
        DoomMap.box(map, CloseUp.AFTER, body.x(), body.y(), body.radius());
        double corner = DoomMap.units(body.radius());
        map.label(Palette.YELLOW, DoomMap.units(body.x()) + corner, DoomMap.units(body.y()) + corner, "tic " + tic);
        markEnds(map, track, tic);
        frame(map, track, game.world().terrain.level.lines);
        return new Figure(map.beside(0.63, closeUp.finish().above(0.68, chart)))
                .size(1400, 800)
                .title(Printable.of(title))
                .caption(Printable.of(detail));
    }

    private void step(Game game) {
        game.step(run.demo());
    }

    private String headingOf(int tic) {
        Demo demo = run.demo();
        return "Tic " + tic + (tic == 0 ? "" : ": " + Notation.format(demo.command(tic - 1, slot), demo.longtics()));
    }

    private static void drawPath(MapPlot plot, Track track, String scaleName) {
        List<Point> path = pathOf(track);
        plot.path(each(path, Point::x), each(path, Point::y), each(path, Point::speed), scaleName);
    }

    private static void markEnds(MapPlot map, Track track, int tic) {
        for (Point end : List.of(track.first(), track.last())) {
            if (end.tic() != tic) {
                String name = end.tic() == 0 ? "start" : "tic " + end.tic();
                map.dot(Palette.TEXT, end.x(), end.y()).label(Palette.TEXT, end.x(), end.y(), name);
            }
        }
    }

    /** Shows the run with some room around it, or the whole level if that is hardly larger. */
    private static void frame(MapPlot map, Track track, Line[] lines) {
        var x = track.points().stream().mapToDouble(Point::x).summaryStatistics();
        var y = track.points().stream().mapToDouble(Point::y).summaryStatistics();
        double size = Math.max(x.getMax() - x.getMin(), y.getMax() - y.getMin());
        double margin = Math.max(LEAST_MARGIN, 0.1 * size);
        double reach = size + 2 * margin;
        if (Arrays.stream(lines).anyMatch(line -> isFar(line, x.getAverage(), y.getAverage(), 0.6 * reach))) {
            map.view(x.getMin() - margin, y.getMin() - margin, x.getMax() + margin, y.getMax() + margin);
        }
    }

    private static boolean isFar(Line line, double x, double y, double distance) {
        return Math.max(Math.abs(DoomMap.units(line.x) - x), Math.abs(DoomMap.units(line.y) - y)) > distance;
    }

    /** A long run is charted by the fastest tic of each stretch. */
    private static void plotSpeed(Chart chart, Style style, Track track) {
        List<Point> points = track.points();
        int stretch = 1 + points.size() / MOST_CHART_POINTS;
        var peaks = new ArrayList<Point>();
        for (int i = 0; i < points.size(); i++) {
            if (i % stretch == 0) {
                peaks.add(points.get(i));
            } else if (points.get(i).speed() > peaks.get(i / stretch).speed()) {
                peaks.set(i / stretch, points.get(i));
            }
        }
        chart.series("", style, each(peaks, Point::tic), each(peaks, Point::speed));
    }

    private static List<Point> pathOf(Track track) {
        List<Point> points = track.points();
        int stride = 1 + points.size() / MOST_PATH_POINTS;
        var path = new ArrayList<Point>();
        for (int i = 0; i < points.size(); i++) {
            if (points.get(i).jumped()) {
                path.add(BREAK);
            }
            if (i % stride == 0) {
                path.add(points.get(i));
            }
        }
        return path;
    }

    private static double[] each(List<Point> points, ToDoubleFunction<Point> value) {
        return points.stream().mapToDouble(value).toArray();
    }

    private static double[] interleaved(List<Point> points) {
        return IntStream.range(0, 2 * points.size())
                .mapToDouble(i ->
                        i % 2 == 0 ? points.get(i / 2).x() : points.get(i / 2).y())
                .toArray();
    }

    private static int firstSlot(Demo demo) {
        return IntStream.range(0, TicInput.SLOTS)
                .filter(demo::hasPlayer)
                .findFirst()
                .orElseThrow();
    }
}
