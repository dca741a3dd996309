package dev.footwork.levels;

import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides which of a file's layers collide, and keeps the list of them. */
final class LayerChoice {
    private static final int NAMES_IN_A_MESSAGE = 12;

    private final String source;
    private final List<String> words;
    private final Set<String> unmatched;
    private final boolean keepsDefaults;
    private final Map<String, Boolean> layers = new LinkedHashMap<>();

    LayerChoice(String source, List<String> words) {
        this.source = source;
        this.words = words.stream()
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
        unmatched = new LinkedHashSet<>(this.words);
        keepsDefaults = this.words.stream().allMatch(LayerChoice::isChange);
    }

    /** The last word that matches any of the names decides. */
    boolean collides(List<String> names, boolean byDefault) {
        boolean chosen = byDefault && keepsDefaults;
        for (String word : words) {
            String pattern = isChange(word) ? word.substring(1) : word;
            if (names.stream().anyMatch(name -> matches(pattern, name))) {
                unmatched.remove(word);
                chosen = !word.startsWith("!");
            }
        }
        for (String name : names) {
            layers.merge(name, chosen, Boolean::logicalOr);
        }
        return chosen;
    }

    List<Level3.Layer> list() {
        var list = new ArrayList<Level3.Layer>();
        layers.forEach((name, collides) -> list.add(new Level3.Layer(name, collides)));
        return list;
    }

    void check() {
        if (!unmatched.isEmpty()) {
            throw new BadInputException(
                    source,
                    "has no layer " + InputFile.quote(unmatched.iterator().next()) + "; it has " + names());
        }
    }

    String whyNothingCollides() {
        return layers.isEmpty() || layers.containsValue(true)
                ? "there is no face with an area"
                : "choose among its layers, " + names();
    }

    private String names() {
        String more = layers.size() > NAMES_IN_A_MESSAGE ? ", ..." : "";
        return layers.isEmpty()
                ? "none"
                : layers.keySet().stream()
                        .limit(NAMES_IN_A_MESSAGE)
                        .map(InputFile::quote)
                        .collect(Collectors.joining(", ", "", more));
    }

    private static boolean isChange(String word) {
        return word.startsWith("!") || word.startsWith("+");
    }

    /** In any case, with {@code *} for any text. A regular expression could take exponential time. */
    private static boolean matches(String pattern, String name) {
        String[] pieces = pattern.toLowerCase(Locale.ROOT).split("\\*", -1);
        String text = name.toLowerCase(Locale.ROOT);
        if (pieces.length == 1) {
            return text.equals(pieces[0]);
        }
        int at = text.startsWith(pieces[0]) ? pieces[0].length() : -1;
        for (int i = 1; i < pieces.length - 1 && at >= 0; i++) {
            int found = text.indexOf(pieces[i], at);
            at = found < 0 ? -1 : found + pieces[i].length();
        }
        return at >= 0 && text.substring(at).endsWith(pieces[pieces.length - 1]);
    }
}
