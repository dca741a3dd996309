package dev.footwork.tilemaps;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Makes the nodes of document trees within a budget. Levels repeat their values a great deal, so equal ones are shared. */
final class Trees {
    private static final int MAX_SHARED = 1 << 16;
    private static final int MAX_SHARED_LENGTH = 32;
    private static final int MAX_PATH_LENGTH = 1024;
    private static final Pattern EXTENSION = Pattern.compile("\\.\\d?\\p{Alpha}\\p{Alnum}*+$");

    // Sizes on the heap, in bytes.
    private static final int OBJECT = 112;
    private static final int ARRAY = 96;
    private static final int MEMBER = 48;
    private static final int ELEMENT = 10;
    private static final int VALUE = 160;

    private final Budget budget;
    private final Map<String, JsonPrimitive> texts = new HashMap<>();
    private final Map<String, JsonPrimitive> literals = new HashMap<>();
    private final Set<String> fileNames = new LinkedHashSet<>();

    Trees(Budget budget) {
        this.budget = budget;
    }

    JsonObject object() {
        budget.spend(OBJECT);
        return new JsonObject();
    }

    JsonArray array() {
        budget.spend(ARRAY);
        return new JsonArray();
    }

    JsonPrimitive value(String text) {
        if (text.length() <= MAX_PATH_LENGTH && EXTENSION.matcher(text).find() && fileNames.add(text)) {
            budget.spend(MEMBER);
        }
        return shared(texts, text, JsonPrimitive::new);
    }

    /** Each text since the last call that could name a file. Any property can, so it goes by the look of the text. */
    List<String> takeFileNames() {
        List<String> names = List.copyOf(fileNames);
        fileNames.clear();
        return names;
    }

    /** A number, true or false, as JSON spells it. */
    JsonPrimitive literal(String spelling) {
        return shared(literals, spelling, text -> JsonParser.parseString(text).getAsJsonPrimitive());
    }

    void put(JsonObject parent, String key, JsonElement child) {
        budget.spend(MEMBER);
        parent.add(value(key).getAsString(), child);
    }

    void add(JsonArray parent, JsonElement child) {
        budget.spend(ELEMENT);
        parent.add(child);
    }

    private JsonPrimitive shared(Map<String, JsonPrimitive> known, String text, Function<String, JsonPrimitive> make) {
        JsonPrimitive value = known.get(text);
        if (value == null) {
            budget.spend(VALUE + (long) text.length());
            value = make.apply(text);
            if (known.size() < MAX_SHARED && text.length() <= MAX_SHARED_LENGTH) {
                known.put(text, value);
            }
        }
        return value;
    }
}
