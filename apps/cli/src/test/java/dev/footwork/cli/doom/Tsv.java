package dev.footwork.cli.doom;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** Tables with a header line. */
final class Tsv {
    private Tsv() {}

    static String text(Path file) throws IOException {
        try (InputStream raw = Files.newInputStream(file);
                InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    static List<Map<String, String>> rows(String text) {
        List<String[]> lines = text.lines().map(line -> line.split("\t", -1)).toList();
        String[] header = lines.get(0);
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, header.length)
                        .boxed()
                        .collect(Collectors.toMap(column -> header[column], column -> cells[column])))
                .toList();
    }

    /** Each row as the named cells, with spaces between them. */
    static List<String> columns(String text, String... names) {
        return rows(text).stream()
                .map(row -> Arrays.stream(names).map(row::get).collect(Collectors.joining(" ")))
                .toList();
    }
}
