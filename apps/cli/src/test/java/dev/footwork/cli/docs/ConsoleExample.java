package dev.footwork.cli.docs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A shell command of a {@code console} block, with the lines of output that the page shows for it. */
record ConsoleExample(String command, List<String> shown) {
    static List<ConsoleExample> parse(String block) {
        var examples = new ArrayList<ConsoleExample>();
        for (String line : block.replace("\\\n", " ").lines().toList()) {
            if (line.strip().startsWith("$ ")) {
                examples.add(new ConsoleExample(line.strip().substring(2), new ArrayList<>()));
            } else if (examples.isEmpty()) {
                throw new AssertionError("A console block must begin with a $ line, not: " + line);
            } else if (!line.isBlank()) {
                examples.get(examples.size() - 1).shown().add(line);
            }
        }
        return examples;
    }

    /** The shown lines that match no whole line of {@code output}. Spacing is free, and {@code ...} is any text. */
    List<String> missingFrom(String output) {
        List<String> real = output.lines().map(ConsoleExample::squeeze).toList();
        return shown.stream()
                .filter(line -> !line.strip().equals("..."))
                .filter(line -> real.stream().noneMatch(pattern(line).asMatchPredicate()))
                .toList();
    }

    private static Pattern pattern(String line) {
        return Pattern.compile(Arrays.stream(squeeze(line).split(" ?\\.\\.\\.(?!\\.) ?", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(".*")));
    }

    private static String squeeze(String line) {
        return line.strip().replaceAll("\\s+", " ");
    }
}
