package dev.footwork.tas.rooms;

import java.util.ArrayList;
import java.util.List;

/** A convex piece of floor that is one sector and one subsector. Its corners run clockwise. Whole map units. */
public record Room(Look look, int floor, int ceiling, List<Point> corners) {
    /** Names of textures and flats, which the game takes from its IWAD. */
    public record Look(String wall, String floorFlat, String ceilingFlat, int light) {}

    public record Point(int x, int y) {}

    /** A directed piece of a room's outline, with the room on its right. */
    public record Edge(Point from, Point to) {
        int dx() {
            return to.x() - from.x();
        }

        int dy() {
            return to.y() - from.y();
        }

        Edge reversed() {
            return new Edge(to, from);
        }

        /** Positive on the right of this edge's line, negative on its left and 0 on it. */
        int side(Point point) {
            return (point.x() - from.x()) * dy() - (point.y() - from.y()) * dx();
        }

        /** Grows along the edge, from 0 at its start. */
        int progress(Point point) {
            return (point.x() - from.x()) * dx() + (point.y() - from.y()) * dy();
        }
    }

    public static Room polygon(Look look, int floor, int ceiling, int... xy) {
        var corners = new ArrayList<Point>();
        for (int i = 0; i < xy.length; i += 2) {
            corners.add(new Point(xy[i], xy[i + 1]));
        }
        return new Room(look, floor, ceiling, corners);
    }

    public static Room box(Look look, int floor, int ceiling, int west, int south, int east, int north) {
        return polygon(look, floor, ceiling, west, south, west, north, east, north, east, south);
    }

    /** The outline, cut at each of {@code points} that lies on it, so that neighbours share whole edges. */
    List<Edge> edges(List<Point> points) {
        var edges = new ArrayList<Edge>();
        for (int i = 0; i < corners.size(); i++) {
            var side = new Edge(corners.get(i), corners.get((i + 1) % corners.size()));
            List<Point> stops = points.stream()
                    .filter(point -> side.side(point) == 0)
                    .filter(point -> side.progress(point) >= 0 && side.progress(point) <= side.progress(side.to()))
                    .sorted((a, b) -> Integer.compare(side.progress(a), side.progress(b)))
                    .toList();
            for (int stop = 1; stop < stops.size(); stop++) {
                edges.add(new Edge(stops.get(stop - 1), stops.get(stop)));
            }
        }
        return edges;
    }
}
