package dev.footwork.doom.text;

import dev.footwork.doom.load.Complevel;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A port's arguments as one line, as a demo's footer holds them. */
public final class CommandLine {
    private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"|([^\\s\"]+)");

    private CommandLine() {}

    public static String join(List<String> arguments) {
        List<String> words = new ArrayList<>();
        for (String given : arguments) {
            // dsda-doom knows complevels by number alone, splits at spaces outside quotes, and cannot escape a quote.
            boolean isComplevel =
                    !words.isEmpty() && words.get(words.size() - 1).equalsIgnoreCase("-complevel");
            String argument = isComplevel ? Complevel.numberOf(given, arguments) : given;
            words.add(argument.matches("[\\w=-]+") ? argument : '"' + argument.replaceAll("[\"\\p{Cc}]", "") + '"');
        }
        return String.join(" ", words);
    }

    public static List<String> split(String commandLine) {
        return ARGUMENT.matcher(commandLine)
                .results()
                .map(match -> match.group(match.group(1) == null ? 2 : 1))
                .toList();
    }
}
