package dev.footwork.tilemaps;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.footwork.core.BadInputException;
import java.io.IOException;
import java.io.StringReader;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Tiled's and LDtk's JSON into a tree, without the parts that only say how the level looks. */
final class LevelJson {
    private static final Pattern PLACE = Pattern.compile("line \\d+ column \\d+");
    /** Most of an LDtk project is these lists, and only the place of each tile matters. */
    private static final Set<String> PAINTED_TILES = Set.of("autoLayerTiles", "gridTiles");

    private final JsonReader json;
    private final Trees trees;

    private LevelJson(JsonReader json, Trees trees) {
        this.json = json;
        this.trees = trees;
    }

    static JsonObject parse(String source, String text, Trees trees) {
        var json = new JsonReader(new StringReader(text));
        json.setStrictness(Strictness.LENIENT); // A file that was edited by hand may have comments.
        try {
            JsonObject root = new LevelJson(json, trees).object("");
            if (json.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException(json.toString());
            }
            return root;
        } catch (IOException e) {
            Matcher place = PLACE.matcher(String.valueOf(e.getMessage()));
            throw new BadInputException(
                    source, place.find() ? place.group() : "its end", "not valid JSON: it is damaged or cut short");
        }
    }

    private JsonElement value(String key) throws IOException {
        return switch (json.peek()) {
            case BEGIN_OBJECT -> object(key);
            case BEGIN_ARRAY -> array(key);
            case BOOLEAN -> trees.literal(String.valueOf(json.nextBoolean()));
            case NUMBER -> trees.literal(json.nextString());
            case NULL -> {
                json.nextNull();
                yield JsonNull.INSTANCE;
            }
            default -> trees.value(json.nextString());
        };
    }

    private JsonObject object(String key) throws IOException {
        JsonObject object = trees.object();
        json.beginObject();
        while (json.hasNext()) {
            String name = json.nextName();
            if (PAINTED_TILES.contains(key) && !name.equals("px")) {
                json.skipValue();
            } else {
                trees.put(object, name, value(name));
            }
        }
        json.endObject();
        return object;
    }

    private JsonArray array(String key) throws IOException {
        JsonArray array = trees.array();
        json.beginArray();
        while (json.hasNext()) {
            trees.add(array, value(key));
        }
        json.endArray();
        return array;
    }
}
