package dev.footwork.tilemaps;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the editor knows about one layer, tile, object or IntGrid value. */
record Label(Kind kind, String name, String className, Map<String, String> properties) {
    enum Kind {
        LAYER,
        TILE,
        OBJECT,
        ENTITY,
        VALUE
    }

    @Nullable
    String property(String wanted) {
        String key = Words.key(wanted);
        return properties.entrySet().stream()
                .filter(entry -> Words.key(entry.getKey()).equals(key))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    /** An object's own name is only a name; its class is what says what it is. */
    boolean mentions(Set<String> words) {
        return Words.mention(className, words) || (kind == Kind.LAYER && Words.mention(name, words));
    }
}
