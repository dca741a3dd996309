package dev.footwork.bench;

import dev.footwork.core.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One search to time: a row of {@code tasks/tasks.tsv}.
 *
 * @param options what {@code footwork search} gets beside the ranges
 * @param peerRanges narrower ranges of the same depth, which dsda-doom gets through in some seconds
 * @param target how many times as fast footwork should be
 */
record Task(
        String name,
        Path iwad,
        List<Path> pwads,
        Path demo,
        String ranges,
        List<String> options,
        String peerRanges,
        double target) {
    static final Path ROOT = Path.of(System.getProperty("footwork.root", ".")).toAbsolutePath();

    static List<Task> all() throws IOException {
        Path folder = ROOT.resolve("apps/bench/tasks");
        return Files.readAllLines(folder.resolve("tasks.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(cells -> new Task(
                        cells[0],
                        freedoom(cells[1]),
                        cells[2].equals("-") ? List.of() : List.of(ROOT.resolve(cells[2])),
                        folder.resolve(cells[3]),
                        cells[4],
                        List.of(cells[5].split(" ", -1)),
                        cells[6],
                        Double.parseDouble(cells[7])))
                .toList();
    }

    static Path freedoom(String name) {
        return Stream.of(System.getenv("DOOMWADDIR"), "/usr/share/games/doom")
                .filter(folder -> folder != null)
                .map(folder -> Path.of(folder, name).toAbsolutePath())
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new BadInputException(name, "not found: install freedoom, or set DOOMWADDIR"));
    }
}
