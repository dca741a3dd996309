package dev.footwork.tilemaps;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import dev.footwork.core.BadInputException;
import java.util.List;

/** An object in a level file, which knows where it is, so that a missing or mistyped field becomes a clear message. */
record Node(String file, String place, JsonObject json) {
    /** No editor writes more, and sums of such numbers stay exact. */
    private static final double MAX_NUMBER = 1e12;

    BadInputException fault(String cause) {
        return place.isEmpty() ? new BadInputException(file, cause) : new BadInputException(file, place, cause);
    }

    Node at(String newPlace) {
        return new Node(file, newPlace, json);
    }

    boolean has(String key) {
        return !get(key).isJsonNull();
    }

    JsonElement get(String key) {
        JsonElement value = json.get(key);
        return value == null ? JsonNull.INSTANCE : value;
    }

    /** Empty if it is missing. */
    String text(String key) {
        JsonElement value = get(key);
        return value.isJsonNull() ? "" : value.isJsonPrimitive() ? value.getAsString() : value.toString();
    }

    boolean flag(String key) {
        return text(key).equals("true") || text(key).equals("1");
    }

    double number(String key) {
        if (!has(key)) {
            throw fault(key + " is missing");
        }
        return number(key, get(key));
    }

    /** Only a field that is left out has a default. A null is a number that some tool has lost. */
    double number(String key, double otherwise) {
        return json.has(key) ? number(key, get(key)) : otherwise;
    }

    double positive(String key) {
        double value = number(key);
        if (value < 1e-6) {
            throw fault(key + " must be above 0, but is " + text(key));
        }
        return value;
    }

    int whole(String key) {
        double value = number(key);
        if (value != Math.rint(value) || Math.abs(value) > 1 << 28) {
            throw fault(key + " must be a whole number up to " + (1 << 28) + ", but is " + text(key));
        }
        return (int) value;
    }

    /** Checks a value that was found inside this object. */
    double number(String what, JsonElement value) {
        try {
            double number = value.isJsonPrimitive() ? value.getAsDouble() : Double.NaN;
            if (Math.abs(number) <= MAX_NUMBER) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw notANumber(what, value);
        }
        throw notANumber(what, value);
    }

    /** One of a pair such as {@code "px": [40, 48]}. */
    double element(String key, int index) {
        JsonArray array = array(key);
        if (index >= array.size()) {
            throw fault(key + " must be a list of two numbers");
        }
        return number(key, array.get(index));
    }

    /** Empty if it is missing. */
    JsonArray array(String key) {
        if (has(key) && !get(key).isJsonArray()) {
            throw fault(key + " must be a list");
        }
        return has(key) ? get(key).getAsJsonArray() : new JsonArray();
    }

    /** An empty object if it is missing. */
    Node child(String key) {
        return wrap(key, has(key) ? get(key) : new JsonObject());
    }

    List<Node> children(String key) {
        return array(key).asList().stream().map(element -> wrap(key, element)).toList();
    }

    private Node wrap(String key, JsonElement element) {
        if (!element.isJsonObject()) {
            throw fault(key + " must hold objects");
        }
        return new Node(file, place, element.getAsJsonObject());
    }

    private BadInputException notANumber(String what, JsonElement value) {
        String shown = value.toString();
        return fault(
                what + " must be a number up to 10^12, but is " + shown.substring(0, Math.min(40, shown.length())));
    }
}
