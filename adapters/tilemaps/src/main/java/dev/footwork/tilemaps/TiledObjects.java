package dev.footwork.tilemaps;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.DoubleStream;

/** What Tiled's objects, tiles and layers have in common: labels and outlines. */
final class TiledObjects {
    private TiledObjects() {}

    static Label label(Label.Kind kind, Node node) {
        // Tiled has called it type, then class, then type again. A layer's type is something else.
        String className =
                node.text("class").isEmpty() && kind != Label.Kind.LAYER ? node.text("type") : node.text("class");
        return new Label(kind, node.text("name"), className, properties(node));
    }

    static Map<String, String> properties(Node node) {
        Map<String, String> properties = new LinkedHashMap<>();
        if (node.get("properties").isJsonObject()) { // Before Tiled 1.2.
            Node old = node.child("properties");
            old.json().keySet().forEach(name -> properties.put(name, old.text(name)));
        } else {
            node.children("properties")
                    .forEach(property -> properties.put(property.text("name"), property.text("value")));
        }
        return properties;
    }

    /** The outline of an object that is not a tile, turned and moved to its place. */
    static Outline outline(Node object) {
        return placed(unplaced(object), object);
    }

    static Outline placed(Outline outline, Node object) {
        return outline.rotated(object.number("rotation", 0)).shifted(object.number("x", 0), object.number("y", 0));
    }

    private static Outline unplaced(Node object) {
        if (object.has("polygon") || object.has("polyline")) {
            double[] points = object.children(object.has("polygon") ? "polygon" : "polyline").stream()
                    .flatMapToDouble(point -> DoubleStream.of(point.number("x"), point.number("y")))
                    .toArray();
            return new Outline(points, object.has("polygon"));
        }
        double width = object.flag("point") ? 0 : object.number("width", 0);
        double height = object.flag("point") ? 0 : object.number("height", 0);
        if (object.flag("ellipse")) {
            return Outline.rounded(width, height, width / 2, height / 2);
        }
        double radius = Math.min(width, height) / 2;
        return object.flag("capsule")
                ? Outline.rounded(width, height, radius, radius)
                : Outline.rectangle(width, height);
    }
}
