package dev.footwork.tilemaps;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A Tiled object or an LDtk entity, as the upright box round it.
 *
 * @param className empty if it has none; an entity's identifier is both its name and its class
 * @param x the middle of the box's bottom, where a character's feet would be
 * @param y upwards, so the negative of the editor's
 * @param properties its custom properties or fields, as text
 */
public record Marker(
        String name,
        String className,
        double x,
        double y,
        double width,
        double height,
        Map<String, String> properties) {
    public Marker {
        properties = Collections.unmodifiableMap(new LinkedHashMap<>(properties));
    }
}
