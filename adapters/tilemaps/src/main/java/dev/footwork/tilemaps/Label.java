package dev.footwork.tilemaps;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the editor knows about one layer, tile, object or IntGrid value.
 *
 * @param terms the words that say what it is. An object's own name is only a name, and is not among them.
 */
record Label(Kind kind, String name, String className, Map<String, String> properties, Set<String> terms) {
    enum Kind {
        LAYER,
        TILE,
        OBJECT,
        ENTITY,
        VALUE
    }

    Label(Kind kind, String name, String className, Map<String, String> properties) {
        this(
                kind,
                name,
                className,
                properties,
                kind == Kind.LAYER ? Words.terms(className, name) : Words.terms(className));
    }

    /** Roughly what a label or marker with these properties takes on the heap. */
    static long bytes(Map<String, String> properties) {
        return 300 + 100L * properties.size();
    }

    @Nullable
    String property(String wanted) {
        if (properties.isEmpty()) {
            return null;
        }
        String key = Words.key(wanted);
        return properties.entrySet().stream()
                .filter(entry -> Words.key(entry.getKey()).equals(key))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    boolean mentions(Set<String> words) {
        return !Collections.disjoint(words, terms);
    }
}
