package dev.footwork.doom.dehacked;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The numbers that patches have given one row of a table, by the names that patches use, in lower case. */
final class Settings {
    private final Map<String, Integer> values = new HashMap<>();

    void put(String name, int value) {
        values.put(name, value);
    }

    int get(String name, int vanilla) {
        return values.getOrDefault(name, vanilla);
    }

    /** Whether the setting is one of {@code wanted}; {@code vanilla} if no patch gave it. */
    boolean isOneOf(String name, Set<Integer> wanted, boolean vanilla) {
        return values.containsKey(name) ? wanted.contains(values.get(name)) : vanilla;
    }

    /** Reads a decimal, hexadecimal or octal number as C does: words after it are ignored, and it wraps at 32 bits. */
    static int number(String name, String value) {
        try {
            return Long.decode(value.split("[\\s;/]", 2)[0]).intValue();
        } catch (NumberFormatException e) {
            String shown = value.substring(0, Math.min(value.length(), 40));
            throw new IllegalArgumentException(name + " must be a whole number, but is \"" + shown + "\"", e);
        }
    }
}
