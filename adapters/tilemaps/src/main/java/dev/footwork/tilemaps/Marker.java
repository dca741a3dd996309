package dev.footwork.tilemaps;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A Tiled object or an LDtk entity, as the upright box round it. It is in the coordinates of its level's {@link
 * TileLevel#map map}, where Y is up.
 *
 * @param id Tiled's number, by which a property of the type object refers to it, or LDtk's iid; empty if it has none
 * @param className empty if it has none; an entity's identifier is both its name and its class
 * @param layer with its groups, as in {@code World/Enemies}
 * @param x the middle of the box's bottom, where a character's feet would be
 * @param y the box's bottom
 * @param points those of a polyline or a polygon, in the order of drawing; none for any other shape
 * @param properties its custom properties or fields, as text
 */
public record Marker(
        String id,
        String name,
        String className,
        String layer,
        double x,
        double y,
        double width,
        double height,
        List<Point> points,
        Map<String, String> properties) {
    /** A place in the level. */
    public record Point(double x, double y) {}

    public Marker {
        points = List.copyOf(points);
        properties = Collections.unmodifiableMap(new LinkedHashMap<>(properties));
    }
}
