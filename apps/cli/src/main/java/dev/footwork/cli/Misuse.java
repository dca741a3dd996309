package dev.footwork.cli;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** A wrong command line, in one line of the user's words rather than the parser's. */
public final class Misuse {
    private static final Pattern CHOICES = Pattern.compile("expected one of \\[(.*?)] \\(case-insensitive\\)");

    private Misuse() {}

    /** Refuses the first of {@code options} that was given, unless what it needs was given too. */
    public static void refuseUnless(CommandLine command, boolean allowed, String needed, String... options) {
        for (String option : options) {
            if (!allowed && command.getParseResult().hasMatchedOption(option)) {
                throw new ParameterException(command, option + " goes with " + needed);
            }
        }
    }

    static String describe(ParameterException fault) {
        CommandSpec command = fault.getCommandLine().getCommandSpec();
        String cause = fault instanceof UnmatchedArgumentException extra
                        && !extra.getUnmatched().isEmpty()
                ? unmatched(extra, command)
                : CHOICES.matcher(String.valueOf(fault.getMessage()))
                        .replaceAll(
                                choices -> "expected one of " + choices.group(1).toLowerCase(Locale.ROOT) + ",");
        return cause.replaceAll("\\p{Cc}+", " ") + " (see " + command.qualifiedName() + " --help)";
    }

    private static String unmatched(UnmatchedArgumentException fault, CommandSpec command) {
        String word = fault.getUnmatched().get(0);
        if (word.startsWith("-")) {
            // Doom's ports write long options with one dash.
            List<String> near = command.findOption("-" + word) == null ? fault.getSuggestions() : List.of("-" + word);
            return "unknown option " + word + (near.isEmpty() ? "" : "; did you mean " + near.get(0) + "?");
        }
        if (!command.subcommands().isEmpty()) {
            List<String> near = fault.getSuggestions();
            return "unknown command " + word + (near.isEmpty() ? "" : "; did you mean " + near.get(0) + "?");
        }
        OptionSpec file = command.findOption("--file");
        boolean isWad = file != null && word.toLowerCase(Locale.ROOT).endsWith(".wad");
        return "one argument too many: " + word + (isWad ? "; write --file before each PWAD" : "");
    }
}
