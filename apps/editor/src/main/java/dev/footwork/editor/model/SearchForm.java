package dev.footwork.editor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A search as the user fills it in. A blank field takes the default of {@code footwork search}.
 *
 * @param target a goal by name, such as {@code through 952,0}
 * @param goal conditions, such as {@code y==0,x>240}
 * @param prefer {@code max x}, {@code min y} or {@code closest x=12}
 * @param more any other options of the command, separated by spaces
 * @param openEnded whether the search picks the number of tics, and not the selection
 */
public record SearchForm(
        String target,
        String goal,
        String prefer,
        String forward,
        String strafe,
        String turn,
        String buttons,
        String around,
        String more,
        boolean byHand,
        boolean openEnded) {

    /** The options of the command. */
    public List<String> options(Selection selection, boolean turbo) {
        List<String> options = new ArrayList<>();
        addPhrase(options, target);
        add(options, "goal", goal);
        addPhrase(options, prefer);
        add(options, "forward", forward);
        add(options, "strafe", strafe);
        add(options, turn.strip().startsWith("@") ? "angle" : "turn", turn.replace("@", ""));
        add(options, "buttons", buttons);
        add(options, "around", around);
        if (byHand) {
            options.add("--by-hand");
        }
        if (turbo && !more.contains("--turbo")) {
            options.add("--turbo");
        }
        if (openEnded && target.isBlank() && !more.contains("--soonest") && !more.contains("--manipulate")) {
            options.add("--soonest");
        } else if (!openEnded && !more.contains("--ranges") && !more.contains("--depth")) {
            options.add("--depth=" + Math.max(1, selection.tics().length()));
        }
        if (!more.isBlank()) {
            // People copy these from a shell, quotes and all.
            options.addAll(List.of(more.replaceAll("[\"']", "").strip().split("\\s+", -1)));
        }
        return options;
    }

    private static void add(List<String> options, String name, String value) {
        if (!value.isBlank()) {
            options.add("--" + name + "=" + value.strip());
        }
    }

    /** A phrase's first word is the name of an option, and the rest its value. */
    private static void addPhrase(List<String> options, String phrase) {
        String[] words = phrase.strip().replaceFirst("^--", "").split("[\\s:]+", 2);
        if (!words[0].isEmpty()) {
            options.add("--" + words[0].toLowerCase(Locale.ROOT) + (words.length == 2 ? "=" + words[1] : ""));
        }
    }
}
