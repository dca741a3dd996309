package dev.footwork.tilemaps;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Splits names as level designers write them, so that "OneWay_Platforms2" is one, way, platform. */
final class Words {
    private static final Pattern WORD = Pattern.compile("\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+");

    private Words() {}

    /** In lower case, and without a final s. */
    static List<String> of(String name) {
        return WORD.matcher(name)
                .results()
                .map(match -> match.group().toLowerCase(Locale.ROOT))
                .map(word -> word.endsWith("s") && !word.endsWith("ss") ? word.substring(0, word.length() - 1) : word)
                .toList();
    }

    /** The words of the names, and each two neighbours run together. */
    static Set<String> terms(String... names) {
        List<String> terms = new ArrayList<>();
        for (String name : names) {
            String previous = "";
            for (String word : of(name)) {
                terms.add(word);
                terms.add(previous + word);
                previous = word;
            }
        }
        return Set.copyOf(terms);
    }

    /** A property's name without its case and separators. */
    static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "").replace(" ", "");
    }
}
