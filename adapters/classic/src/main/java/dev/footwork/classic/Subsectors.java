package dev.footwork.classic;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.map.MapData.Line;
import dev.footwork.doom.map.MapData.Node;
import dev.footwork.doom.map.MapData.Seg;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * The outlines of a map's floors. A WAD stores none, so each is the whole map cut down by the BSP tree and then by its
 * own walls. The game finds floors by that tree too, so sectors that are not closed come out as they play.
 */
final class Subsectors {
    /** A point in Doom's plane, in map units. */
    record Spot(double x, double y) {
        static Spot of(int rawX, int rawY) {
            return new Spot(units(rawX), units(rawY));
        }

        /** Above 0 on the right of the line from {@code from} to {@code to}. */
        double rightOf(Spot from, Spot to) {
            return (x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x);
        }
    }

    private record Branch(int node, List<Spot> outline) {}

    private final MapData map;

    Subsectors(MapData map) {
        this.map = map;
    }

    static double units(int raw) {
        return raw / 65536.0;
    }

    int sectorAt(Spot spot) {
        int at = root();
        while (at >= 0) {
            Node node = map.nodes().get(at);
            at = spot.rightOf(start(node), end(node)) > 0 ? node.right() : node.left();
        }
        return map.subsectors().get(~at).sector();
    }

    /** Gives each convex piece of floor with its sector, anticlockwise. */
    void forEach(BiConsumer<Integer, List<Spot>> visitor) {
        var seen = new HashSet<Integer>();
        var open = new ArrayDeque<Branch>(List.of(new Branch(root(), wholeMap())));
        while (!open.isEmpty()) {
            Branch branch = open.pop();
            if (!seen.add(branch.node())) {
                continue; // A damaged tree can reach one node by very many ways.
            }
            if (branch.node() < 0) {
                MapData.Subsector leaf = map.subsectors().get(~branch.node());
                visitor.accept(leaf.sector(), insideWalls(branch.outline(), leaf.segs()));
            } else {
                Node node = map.nodes().get(branch.node());
                open.push(new Branch(node.left(), keepRight(branch.outline(), end(node), start(node))));
                open.push(new Branch(node.right(), keepRight(branch.outline(), start(node), end(node))));
            }
        }
    }

    /** Cuts along whole lines, since the ends of a seg were rounded where its line was split. */
    private List<Spot> insideWalls(List<Spot> outline, List<Seg> segs) {
        List<Spot> inside = outline;
        for (Seg seg : segs) {
            Line line = map.lines().get(seg.line());
            Spot from = Spot.of(line.x1(), line.y1());
            Spot to = Spot.of(line.x2(), line.y2());
            inside = seg.side() == 0 ? keepRight(inside, from, to) : keepRight(inside, to, from);
        }
        return inside;
    }

    private static List<Spot> keepRight(List<Spot> outline, Spot from, Spot to) {
        var kept = new ArrayList<Spot>();
        for (int i = 0; i < outline.size(); i++) {
            Spot here = outline.get(i);
            Spot next = outline.get((i + 1) % outline.size());
            double hereSide = here.rightOf(from, to);
            double nextSide = next.rightOf(from, to);
            if (hereSide >= 0) {
                kept.add(here);
            }
            if (hereSide * nextSide < 0) {
                double share = hereSide / (hereSide - nextSide);
                kept.add(new Spot(here.x() + share * (next.x() - here.x()), here.y() + share * (next.y() - here.y())));
            }
        }
        return kept;
    }

    private List<Spot> wholeMap() {
        DoubleSummaryStatistics x = range(line -> units(line.x1()), line -> units(line.x2()));
        DoubleSummaryStatistics y = range(line -> units(line.y1()), line -> units(line.y2()));
        return List.of(
                new Spot(x.getMin(), y.getMin()),
                new Spot(x.getMax(), y.getMin()),
                new Spot(x.getMax(), y.getMax()),
                new Spot(x.getMin(), y.getMax()));
    }

    private DoubleSummaryStatistics range(ToDoubleFunction<Line> start, ToDoubleFunction<Line> end) {
        return DoubleStream.concat(
                        map.lines().stream().mapToDouble(start),
                        map.lines().stream().mapToDouble(end))
                .summaryStatistics();
    }

    /** Without nodes, this is the one subsector. */
    private int root() {
        return map.nodes().size() - 1;
    }

    private static Spot start(Node node) {
        return Spot.of(node.x(), node.y());
    }

    private static Spot end(Node node) {
        return new Spot(units(node.x()) + units(node.dx()), units(node.y()) + units(node.dy()));
    }
}
