package dev.footwork.tilemaps;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.footwork.core.BadInputException;
import java.io.StringReader;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Turns Tiled's XML into the shape of its JSON, so that one reader serves both and a map can mix them. */
final class TiledXml {
    private static final int MAX_DEPTH = 100;
    private static final String TEXT = "#text";

    private final XMLStreamReader xml;

    private final Trees trees;

    private TiledXml(XMLStreamReader xml, Trees trees) {
        this.trees = trees;
        this.xml = xml;
    }

    static JsonObject toJson(String source, String text, Trees trees) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // Old maps name a DTD on the web. It is passed over, and an entity that a file declares is never expanded.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        if (text.contains("<!ENTITY")) {
            throw new BadInputException(source, "it declares XML entities, which are never followed");
        }
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
            int event = xml.next();
            while (event != XMLStreamConstants.START_ELEMENT) {
                event = xml.next();
            }
            String tag = xml.getLocalName();
            JsonObject root = new TiledXml(xml, trees).element("", 0);
            root.addProperty("type", tag);
            return root;
        } catch (XMLStreamException e) {
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
            throw new BadInputException(source, "line " + line, "not valid XML: " + cause);
        }
    }

    private JsonObject element(String parentTag, int depth) throws XMLStreamException {
        if (depth > MAX_DEPTH) {
            throw new XMLStreamException("elements are nested over " + MAX_DEPTH + " deep", xml.getLocation());
        }
        String tag = xml.getLocalName();
        // A cell is reduced to its id at once, so it does not count as an object.
        boolean cell = tag.equals("tile") && (parentTag.equals("data") || parentTag.equals("chunk"));
        JsonObject json = cell ? new JsonObject() : trees.object();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            JsonPrimitive value = trees.value(xml.getAttributeValue(i));
            if (cell) {
                json.add(xml.getAttributeLocalName(i), value);
            } else {
                trees.put(json, xml.getAttributeLocalName(i), value);
            }
        }
        var text = new StringBuilder();
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                adopt(tag, json, xml.getLocalName(), element(tag, depth + 1));
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(xml.getText());
            }
        }
        if (!text.chars().allMatch(Character::isWhitespace)) {
            String key = tag.equals("property") ? "value" : tag.equals("data") || tag.equals("chunk") ? "data" : TEXT;
            trees.put(json, key, trees.value(text.toString()));
        }
        return json;
    }

    private void adopt(String parentTag, JsonObject parent, String tag, JsonObject child) {
        switch (parentTag + " " + tag) {
            case "map tileset" -> append(parent, "tilesets", child);
            case "tileset tile" -> append(parent, "tiles", child);
            case "objectgroup object" -> append(parent, "objects", child);
            case "properties property" -> append(parent, "properties", child);
            case "data chunk" -> append(parent, "chunks", child);
            case "data tile", "chunk tile" ->
                append(parent, "data", child.has("gid") ? child.get("gid") : trees.value("0"));
            case "layer data" -> child.entrySet().forEach(entry -> parent.add(entry.getKey(), entry.getValue()));
            case "tile image" ->
                Stream.of("width", "height")
                        .filter(child::has)
                        .forEach(side -> parent.add("image" + side, child.get(side)));
            case "object polygon", "object polyline" -> parent.add(tag, points(child.get("points")));
            case "object ellipse", "object capsule", "object point" -> parent.addProperty(tag, true);
            case "map layer", "group layer", "map group", "group group", "map objectgroup", "group objectgroup" -> {
                child.addProperty("type", tag.equals("layer") ? "tilelayer" : tag);
                append(parent, "layers", child);
            }
            default -> trees.put(parent, tag, tag.equals("properties") ? child.get("properties") : child);
        }
    }

    private JsonArray points(@Nullable JsonElement text) {
        JsonArray points = trees.array();
        var pairs = new StringTokenizer(text == null || !text.isJsonPrimitive() ? "" : text.getAsString());
        while (pairs.hasMoreTokens()) {
            String[] xy = pairs.nextToken().split(",", 2);
            JsonObject point = trees.object();
            trees.put(point, "x", trees.value(xy[0]));
            trees.put(point, "y", trees.value(xy.length == 2 ? xy[1] : ""));
            trees.add(points, point);
        }
        return points;
    }

    private void append(JsonObject parent, String key, JsonElement element) {
        if (!(parent.get(key) instanceof JsonArray)) {
            trees.put(parent, key, trees.array());
        }
        trees.add(parent.getAsJsonArray(key), element);
    }
}
