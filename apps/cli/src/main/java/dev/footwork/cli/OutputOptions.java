package dev.footwork.cli;

import dev.footwork.core.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The options that name a file to write, in any command. */
final class OutputOptions {
    private static final Set<String> NAMES =
            Set.of("--output", "--plot", "--html", "--trace", "--levelstat", "--record", "--checkpoint");

    private OutputOptions() {}

    /** Refuses a command line on which one output would replace another. */
    static void requireDistinct(ParseResult command) {
        Set<Path> taken = new HashSet<>();
        for (OptionSpec option : command.matchedOptions()) {
            if (isOutput(command, option.longestName())
                    && option.getValue() instanceof Path path
                    && isReplaced(path)
                    && !taken.add(resolved(path))) {
                throw new BadInputException(path.toString(), "is named for two outputs");
            }
        }
        command.subcommands().forEach(OutputOptions::requireDistinct);
    }

    private static boolean isOutput(ParseResult command, String option) {
        boolean isFitted = command.commandSpec().name().equals("tune") && option.equals("--trace");
        return NAMES.contains(option) && !isFitted;
    }

    private static boolean isReplaced(Path path) {
        return !path.toString().equals("-") && (!Files.exists(path) || Files.isRegularFile(path));
    }

    private static Path resolved(Path path) {
        try {
            return Files.exists(path)
                    ? path.toRealPath()
                    : path.toAbsolutePath().resolveSibling(".").toRealPath().resolve(path.getFileName());
        } catch (IOException e) {
            return path.toAbsolutePath().normalize(); // Its folder is missing, which the command will say.
        }
    }
}
