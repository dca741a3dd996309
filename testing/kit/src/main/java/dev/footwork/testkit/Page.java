package dev.footwork.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One page of the manual. */
public record Page(Path file, String text) {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```(\\w*)\\n(.*?)^ *```$");
    private static final Pattern ANCHOR = Pattern.compile("\\]\\(([^)#:]*)#([^)]*)\\)");
    private static final Pattern LINK = Pattern.compile("\\]\\(([^)#:]+)(#[^)]*)?\\)");

    public static Page of(Path file) {
        return new Page(file, read(file));
    }

    /** Every page, or the one that {@code -Dfootwork.page} names. */
    public static Stream<Page> chosen() throws IOException {
        String wanted = System.getProperty("footwork.page", "");
        return all().stream().filter(page -> wanted.isEmpty() || page.toString().equals(wanted));
    }

    private static List<Page> all() throws IOException {
        try (Stream<Path> docs = Files.walk(TestData.project("docs"))) {
            return Stream.concat(
                            Stream.of("README.md", "examples/games/README.md").map(TestData::project), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md") && Files.exists(file))
                    .map(Page::of)
                    .toList();
        }
    }

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The content of each fenced block of one language. */
    public List<String> blocks(String language) {
        return BLOCK.matcher(text)
                .results()
                .filter(block -> block.group(1).equals(language))
                .map(block -> block.group(2).stripIndent())
                .toList();
    }

    public List<String> languages() {
        return BLOCK.matcher(text)
                .results()
                .map(block -> block.group(1))
                .distinct()
                .toList();
    }

    /** The files of this repository that the page links to or shows. */
    public List<Path> links() {
        return LINK.matcher(BLOCK.matcher(text).replaceAll("").replaceAll("`[^`\\n]*`", ""))
                .results()
                .map(link -> file.resolveSibling(link.group(1)))
                .toList();
    }

    /** The links to a heading that its page does not have. */
    public List<String> brokenAnchors() {
        return ANCHOR.matcher(text)
                .results()
                .filter(link -> !of(link.group(1).isEmpty() ? file : file.resolveSibling(link.group(1)))
                        .anchors()
                        .contains(link.group(2)))
                .map(MatchResult::group)
                .toList();
    }

    private List<String> anchors() {
        return text.lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }

    @Override
    public String toString() {
        return TestData.project("").relativize(file).toString().replaceFirst("^docs/", "");
    }
}
