package dev.footwork.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.Invocation;
import dev.footwork.testkit.Page;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the manual true. {@code -Dfootwork.page=NAME.md} checks one page alone. */
class DocsTest {
    private static String testCode;

    @BeforeAll
    static void readTestSources() throws IOException {
        Path root = TestData.project("");
        try (Stream<Path> files = Files.walk(root)) {
            testCode = files.filter(file -> root.relativize(file).toString().matches(".*/src/test/java/.*\\.java"))
                    .map(file -> code(Page.read(file)))
                    .collect(Collectors.joining("\n"));
        }
    }

    static Stream<Page> pages() throws IOException {
        return Page.chosen();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void javaExamplesAreTakenFromTests(Page page) {
        assertThat(page.blocks("java"))
                .as("java blocks of %s that are in no test", page)
                .filteredOn(block -> !testCode.contains(code(block)))
                .isEmpty();
    }

    /** CloneTest runs sh, and the README's xml and kotlin. CommandsPageTest writes text. */
    @ParameterizedTest
    @MethodSource("pages")
    void everyExampleIsOfAKindThatATestRuns(Page page) {
        var kinds = new ArrayList<>(List.of("console", "java", "toml", "sh"));
        kinds.addAll(Map.of("README.md", List.of("xml", "kotlin"), "commands.md", List.of("text"))
                .getOrDefault(page.toString(), List.of()));
        assertThat(page.languages()).isSubsetOf(kinds);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void profilesLoad(Page page, @TempDir Path folder) throws IOException {
        for (String block : page.blocks("toml")) {
            Path profile = Files.writeString(folder.resolve("page.toml"), block);
            Invocation run = Invocation.footwork("profile", profile, "--changes");
            assertThat(run.err()).isEmpty();
            assertThat(run.status()).isZero();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksAndPicturesExist(Page page) {
        assertThat(page.links()).as("links of %s", page).allMatch(Files::exists);
        assertThat(page.brokenAnchors()).as("anchors of %s", page).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void commandsPrintWhatThePageShows(Page page, @TempDir Path folder) throws Exception {
        Scratch scratch = Scratch.in(folder);
        for (String block : page.blocks("console")) {
            for (ConsoleExample example : ConsoleExample.parse(block)) {
                Scratch.Outcome outcome = scratch.run(example.command());
                if (outcome.status() == Footwork.BAD_INPUT && outcome.output().contains("freedoom")) {
                    TestData.freedoom("freedoom2.wad"); // Skips the rest of the page if that is the cause.
                }
                String what = page + ": $ " + example.command() + "\n" + outcome.output();
                assertThat(example.missingFrom(outcome.output())).as(what).isEmpty();
                assertThat(outcome.output()).as(what).doesNotContain("\tat dev.footwork");
                boolean showsRefusal = example.shown().stream().anyMatch(line -> line.startsWith("footwork: "));
                assertThat(outcome.status()).as(what).isBetween(0, showsRefusal ? 2 : 1);
            }
        }
    }

    @Test
    void aShownLineMustMatchAWholeLineOfOutput() {
        ConsoleExample example = ConsoleExample.parse("""
                        $ ./footwork replay \\
                            run.lmp
                        MAP01  0:08.03
                        took ... s
                        K: 1
                        ...
                        """).get(0);

        assertThat(example.command()).endsWith("run.lmp");
        assertThat(example.missingFrom("MAP01\t0:08.03\ntook 0.4 s\nK: 12\n")).isEqualTo(List.of("K: 1"));
    }

    /** Code without its imports and its spacing, which the formatter changes with the depth of a line. */
    private static String code(String text) {
        return text.replaceAll("(?m)^\\s*import .*$", "").replaceAll("\\s+", "");
    }
}
