package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.testkit.TestData;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Many examples in the help stand for the user's own files, so they are parsed rather than run. */
class HelpExamplesTest {
    private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|\\S)+");

    static Stream<String> examples() {
        return footwork().getSubcommands().values().stream()
                .flatMap(command ->
                        Stream.of(command.getCommandSpec().usageMessage().footer()))
                .filter(line -> line.startsWith("  footwork "))
                .map(line -> line.replaceFirst(" > .*", ""));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void itsOptionsAndItsSamplesExist(String example) {
        List<String> words = WORD.matcher(example)
                .results()
                .skip(1)
                .map(word -> word.group().replaceAll("[\"']", ""))
                .toList();

        assertThat(footwork().parseArgs(words.toArray(String[]::new)).subcommands())
                .hasSize(1);
        assertThat(words)
                .filteredOn(word -> word.startsWith("examples/"))
                .allSatisfy(sample -> assertThat(TestData.project(sample)).exists());
    }

    private static CommandLine footwork() {
        var commandLine = new CommandLine(new Footwork());
        Subcommands.addTo(commandLine, "");
        return commandLine.setCaseInsensitiveEnumValuesAllowed(true);
    }
}
