package dev.footwork.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapObjects;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.objects.CircleMapObject;
import com.badlogic.gdx.maps.objects.EllipseMapObject;
import com.badlogic.gdx.maps.objects.PointMapObject;
import com.badlogic.gdx.maps.objects.PolygonMapObject;
import com.badlogic.gdx.maps.objects.PolylineMapObject;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapImageLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTileSet;
import com.badlogic.gdx.maps.tiled.TiledMapTileSets;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonWriter;
import java.math.BigDecimal;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes a loaded map back as Tiled's JSON, so that one reader decides what collides for files and for loaded maps.
 * The editor's Y is down, so the map is written above the origin and is read back where libGDX has it.
 */
final class TiledMapJson {
    private static final long FLIP_X = 0x8000_0000L;
    private static final long FLIP_Y = 0x4000_0000L;
    private static final long FLIP_DIAGONAL = 0x2000_0000L;
    /** libGDX keeps these among the custom properties. */
    private static final Set<String> BUILT_IN =
            Set.of(("id gid x y width height rotation type class probability terrain firstgid margin spacing "
                            + "imagesource imagewidth imageheight tilewidth tileheight")
                    .split(" ", -1));

    private final TiledMapTileSets sources;
    private final IdentityHashMap<TiledMapTile, Integer> ids = new IdentityHashMap<>();
    private final JsonValue tilesets = array();
    private int tileWidth;
    private int tileHeight;

    private TiledMapJson(TiledMap map) {
        sources = map.getTileSets();
        tileWidth = (int) number(map.getProperties(), "tilewidth", 0);
        tileHeight = (int) number(map.getProperties(), "tileheight", 0);
    }

    static String of(TiledMap map) {
        var writer = new TiledMapJson(map);
        JsonValue json = object();
        json.addChild("layers", writer.layers(map.getLayers()));
        json.addChild("tilesets", writer.tilesets);
        put(json, "orientation", map.getProperties().get("orientation", "orthogonal", String.class));
        put(json, "tilewidth", writer.tileWidth);
        put(json, "tileheight", writer.tileHeight);
        put(json, "width", (int) number(map.getProperties(), "width", 0));
        put(json, "height", (int) number(map.getProperties(), "height", 0));
        return json.toJson(JsonWriter.OutputType.json);
    }

    private JsonValue layers(MapLayers layers) {
        JsonValue list = array();
        for (int i = 0; i < layers.getCount(); i++) {
            MapLayer layer = layers.get(i);
            if (!(layer instanceof TiledMapImageLayer)) {
                list.addChild(layer(layer));
            }
        }
        return list;
    }

    private JsonValue layer(MapLayer layer) {
        JsonValue json = labelled(layer.getName(), layer.getProperties());
        put(json, "offsetx", layer.getOffsetX());
        put(json, "offsety", layer.getOffsetY());
        if (layer instanceof MapGroupLayer group) {
            put(json, "type", "group");
            json.addChild("layers", layers(group.getLayers()));
        } else if (layer instanceof TiledMapTileLayer cells) {
            put(json, "type", "tilelayer");
            put(json, "encoding", "csv");
            json.addChild("chunks", array());
            json.get("chunks").addChild(chunk(cells));
        } else {
            put(json, "type", "objectgroup");
            json.addChild("objects", objects(layer.getObjects(), 0));
        }
        return json;
    }

    private JsonValue chunk(TiledMapTileLayer layer) {
        if (tileWidth == 0) { // A map that was made in code need not have properties.
            tileWidth = layer.getTileWidth();
            tileHeight = layer.getTileHeight();
        }
        var csv = new StringBuilder();
        for (int row = layer.getHeight() - 1; row >= 0; row--) {
            for (int column = 0; column < layer.getWidth(); column++) {
                TiledMapTileLayer.Cell cell = layer.getCell(column, row);
                csv.append(cell == null || cell.getTile() == null ? 0 : idOf(cell.getTile()) | flagsOf(cell))
                        .append(',');
            }
        }
        JsonValue chunk = object();
        put(chunk, "x", 0);
        put(chunk, "y", -layer.getHeight());
        put(chunk, "width", layer.getWidth());
        put(chunk, "height", layer.getHeight());
        put(chunk, "data", csv.toString());
        return chunk;
    }

    /** libGDX mirrors and then turns; Tiled swaps the axes and then mirrors. */
    private static long flagsOf(TiledMapTileLayer.Cell cell) {
        int turns = cell.getRotation() & 3;
        boolean swapped = turns % 2 == 1;
        boolean flipX = (swapped ? cell.getFlipVertically() : cell.getFlipHorizontally()) != (turns >= 2);
        boolean flipY = (swapped ? cell.getFlipHorizontally() : cell.getFlipVertically()) != (turns == 1 || turns == 2);
        return (swapped ? FLIP_DIAGONAL : 0) | (flipX ? FLIP_X : 0) | (flipY ? FLIP_Y : 0);
    }

    /** Each tile gets a tileset of its own, since libGDX gives each its own size and offset. */
    private long idOf(TiledMapTile tile) {
        Integer known = ids.get(tile);
        if (known != null) {
            return known;
        }
        int id = ids.size() + 1;
        ids.put(tile, id);
        int height = tile.getTextureRegion().getRegionHeight();
        JsonValue json = labelled("", tile.getProperties());
        put(json, "id", 0);
        json.addChild("objectgroup", object());
        json.get("objectgroup").addChild("objects", objects(tile.getObjects(), height));

        JsonValue tileset = labelled("of tile " + tile.getId(), tilesetProperties(tile));
        put(tileset, "firstgid", id);
        put(tileset, "tilewidth", tile.getTextureRegion().getRegionWidth());
        put(tileset, "tileheight", height);
        tileset.addChild("tileoffset", point(tile.getOffsetX(), -tile.getOffsetY()));
        tileset.addChild("tiles", array());
        tileset.get("tiles").addChild(json);
        tilesets.addChild(tileset);
        return id;
    }

    private MapProperties tilesetProperties(TiledMapTile tile) {
        for (TiledMapTileSet source : sources) {
            if (tile.equals(source.getTile(tile.getId()))) {
                return source.getProperties();
            }
        }
        return new MapProperties();
    }

    /** {@code top} is the libGDX height that becomes 0 in the editor. */
    private JsonValue objects(MapObjects objects, double top) {
        JsonValue list = array();
        for (int i = 0; i < objects.getCount(); i++) {
            MapObject object = objects.get(i);
            JsonValue json = labelled(object.getName(), object.getProperties());
            put(json, "id", String.valueOf(object.getProperties().get("id", i, Object.class)));
            if (object instanceof TiledMapTileMapObject tile) {
                describeTile(tile, json, top);
            } else {
                put(json, "rotation", number(object.getProperties(), "rotation", 0));
                describeShape(object, json, top);
            }
            list.addChild(json);
        }
        return list;
    }

    private void describeTile(TiledMapTileMapObject object, JsonValue json, double top) {
        long flags = (object.isFlipHorizontally() ? FLIP_X : 0) | (object.isFlipVertically() ? FLIP_Y : 0);
        put(json, "gid", idOf(object.getTile()) | flags);
        put(json, "rotation", object.getRotation());
        put(json, "x", object.getX());
        put(json, "y", top - object.getY());
        put(json, "width", object.getTextureRegion().getRegionWidth() * (double) object.getScaleX());
        put(json, "height", object.getTextureRegion().getRegionHeight() * (double) object.getScaleY());
    }

    private static void describeShape(MapObject object, JsonValue json, double top) {
        if (object instanceof RectangleMapObject rectangle) {
            var box = rectangle.getRectangle();
            putBox(json, box.x, top - box.y, box.width, box.height);
        } else if (object instanceof EllipseMapObject ellipse) {
            var box = ellipse.getEllipse();
            putBox(json, box.x, top - box.y, box.width, box.height);
            put(json, "ellipse", "true");
        } else if (object instanceof CircleMapObject round) {
            var circle = round.getCircle();
            putBox(
                    json,
                    circle.x - circle.radius,
                    top - circle.y + circle.radius,
                    2 * circle.radius,
                    2 * circle.radius);
            put(json, "ellipse", "true");
        } else if (object instanceof PolygonMapObject filled) {
            var polygon = filled.getPolygon();
            putPoints(json, "polygon", polygon.getTransformedVertices(), polygon.getX(), polygon.getY(), top);
        } else if (object instanceof PolylineMapObject open) {
            var line = open.getPolyline();
            putPoints(json, "polyline", line.getTransformedVertices(), line.getX(), line.getY(), top);
        } else if (object instanceof PointMapObject marker) {
            putBox(json, marker.getPoint().x, top - marker.getPoint().y, 0, 0);
            put(json, "point", "true");
        } else {
            putBox(json, number(object.getProperties(), "x", 0), top - number(object.getProperties(), "y", 0), 0, 0);
            put(json, "point", "true");
        }
    }

    private static void putBox(JsonValue json, double left, double bottom, double width, double height) {
        put(json, "x", left);
        put(json, "y", bottom - height);
        put(json, "width", width);
        put(json, "height", height);
    }

    private static void putPoints(JsonValue json, String kind, float[] vertices, double x, double y, double top) {
        put(json, "x", x);
        put(json, "y", top - y);
        JsonValue points = array();
        for (int i = 0; i + 1 < vertices.length; i += 2) {
            points.addChild(point(vertices[i] - x, y - vertices[i + 1]));
        }
        json.addChild(kind, points);
    }

    private static JsonValue labelled(String name, MapProperties properties) {
        JsonValue json = object();
        put(json, "name", name == null ? "" : name);
        put(
                json,
                "class",
                String.valueOf(properties.get("type", properties.get("class", "", Object.class), Object.class)));
        Set<String> keys = new TreeSet<>();
        properties.getKeys().forEachRemaining(keys::add);
        JsonValue custom = object();
        for (String key : keys) {
            String text = BUILT_IN.contains(key) ? null : asInFile(properties.get(key));
            if (text != null) {
                put(custom, key, text);
            }
        }
        json.addChild("properties", custom);
        return json;
    }

    /** The text from which libGDX parsed a property; null for a class, and for what the game itself has put there. */
    private static @Nullable String asInFile(@Nullable Object value) {
        if (value == null) { // A reference to no object.
            return "0";
        }
        if (value instanceof MapObject target) {
            return String.valueOf(target.getProperties().get("id", 0, Object.class));
        }
        if (value instanceof Color colour) {
            String rgba = colour.toString();
            return "#" + rgba.substring(6) + rgba.substring(0, 6);
        }
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
        }
        return value instanceof String || value instanceof Number || value instanceof Boolean ? value.toString() : null;
    }

    private static double number(MapProperties properties, String key, double otherwise) {
        return properties.get(key) instanceof Number number ? number.doubleValue() : otherwise;
    }

    private static JsonValue point(double x, double y) {
        JsonValue point = object();
        put(point, "x", x);
        put(point, "y", y);
        return point;
    }

    private static void put(JsonValue json, String key, String text) {
        json.addChild(key, new JsonValue(text));
    }

    private static void put(JsonValue json, String key, double number) {
        json.addChild(key, new JsonValue(number));
    }

    private static void put(JsonValue json, String key, long number) {
        json.addChild(key, new JsonValue(number));
    }

    private static JsonValue object() {
        return new JsonValue(JsonValue.ValueType.object);
    }

    private static JsonValue array() {
        return new JsonValue(JsonValue.ValueType.array);
    }
}
