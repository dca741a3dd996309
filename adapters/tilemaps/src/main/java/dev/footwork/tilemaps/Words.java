package dev.footwork.tilemaps;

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

    /** Whether a word of the name, or two neighbours run together, is one of those wanted. */
    static boolean mention(String name, Set<String> wanted) {
        String previous = "";
        for (String word : of(name)) {
            if (wanted.contains(word) || wanted.contains(previous + word)) {
                return true;
            }
            previous = word;
        }
        return false;
    }

    /** A property's name without its case and separators. */
    static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "").replace(" ", "");
    }
}
