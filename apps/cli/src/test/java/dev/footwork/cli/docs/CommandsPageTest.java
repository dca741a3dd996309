package dev.footwork.cli.docs;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The reference is the commands' own help. {@code -Dfootwork.rewrite=true} writes the page again. */
class CommandsPageTest {
    private static final String INTRODUCTION = """
            # Commands

            Results go to standard output. Progress, on a terminal only, warnings and errors go to standard error. With
            `--json`, `--tsv` or `--trace -`, standard output holds nothing else. `FOOTWORK_OPTS` adds flags for the JVM.

            | Exit status | Meaning |
            | --- | --- |
            | 0 | Done |
            | 1 | A search found nothing, or a comparison differs |
            | 2 | Bad input, with one line that names the file, the place and the cause |

            What follows is each command's `--help`. For `play`, see [the playground](playground.md), and for `bench` and
            `scorecard`, [Benchmarks](benchmarks.md).
            """;

    @Test
    void thePageIsTheHelp() throws IOException {
        var page = new StringBuilder(INTRODUCTION);
        for (String command : commands()) {
            String help = footwork(command, "--help").out();
            assertThat(help).as("the help of " + command).contains("Example");
            page.append("\n## " + command + "\n\n```text\n" + help.stripTrailing() + "\n```\n");
        }
        Path file = TestData.project("docs/commands.md");
        if (Boolean.getBoolean("footwork.rewrite")) {
            Files.writeString(file, page);
        }
        assertThat(file).as("run this test with -Dfootwork.rewrite=true").hasContent(page.toString());
    }

    private static List<String> commands() {
        return footwork("--help")
                .out()
                .lines()
                .dropWhile(line -> !line.equals("Commands:"))
                .takeWhile(line -> !line.isEmpty())
                .filter(line -> line.matches("  \\w.*") && !line.startsWith("  play "))
                .map(line -> line.strip().split(" ", 2)[0])
                .toList();
    }
}
