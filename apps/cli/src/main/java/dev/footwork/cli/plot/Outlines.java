package dev.footwork.cli.plot;

import dev.footwork.doom.space.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Joins a sector's lines into the rings that bound it. A ring that the mapper left open ends where its lines do. */
public final class Outlines {
    private record Corner(int x, int y) {}

    private final Map<Corner, Deque<Corner>> onward = new LinkedHashMap<>();

    private Outlines() {}

    /** Each ring is x0, y0, x1, y1 and so on, in map units. */
    public static List<double[]> of(int sector, Line[] lines) {
        var outlines = new Outlines();
        for (Line line : lines) {
            var start = new Corner(line.x, line.y);
            var end = new Corner(line.x + line.dx, line.y + line.dy);
            if (line.front != line.back) {
                outlines.add(line.front == sector ? start : end, line.front == sector ? end : start);
            }
        }
        var rings = new ArrayList<double[]>();
        outlines.onward.forEach((start, ends) -> {
            while (!ends.isEmpty()) {
                rings.add(outlines.takeRing(start));
            }
        });
        return rings;
    }

    private void add(Corner from, Corner to) {
        onward.computeIfAbsent(from, corner -> new ArrayDeque<>()).add(to);
    }

    private double[] takeRing(Corner start) {
        DoubleStream.Builder ring = DoubleStream.builder();
        Corner corner = start;
        do {
            ring.add(DoomMap.units(corner.x())).add(DoomMap.units(corner.y()));
            Deque<Corner> ends = onward.get(corner);
            corner = ends == null ? null : ends.poll();
        } while (corner != null && !corner.equals(start));
        return ring.build().toArray();
    }
}
