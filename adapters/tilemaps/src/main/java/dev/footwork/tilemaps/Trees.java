package dev.footwork.tilemaps;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Makes the nodes of document trees within a budget. Levels repeat their values a great deal, so equal ones are shared. */
final class Trees {
    private static final int MAX_SHARED = 1 << 16;
    private static final int MAX_SHARED_LENGTH = 32;

    // Sizes on the heap, in bytes.
    private static final int OBJECT = 112;
    private static final int ARRAY = 96;
    private static final int MEMBER = 48;
    private static final int ELEMENT = 10;
    private static final int VALUE = 160;

    private final Budget budget;
    private final Map<String, JsonPrimitive> texts = new HashMap<>();
    private final Map<String, JsonPrimitive> literals = new HashMap<>();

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
        return shared(texts, text, JsonPrimitive::new);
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
