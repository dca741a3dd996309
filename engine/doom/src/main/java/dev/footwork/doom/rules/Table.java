package dev.footwork.doom.rules;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the tab-separated tables that lie beside these classes. */
final class Table {
    record Row(List<String> header, List<String> cells) {
        String text(String column) {
            return cells.get(header.indexOf(column));
        }

        int number(String column) {
            return Integer.parseInt(text(column));
        }
    }

    private Table() {}

    static List<Row> read(String name) {
        try (InputStream in = Objects.requireNonNull(Table.class.getResourceAsStream(name), name)) {
            String[] lines = new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", 0);
            List<String> header = List.of(lines[0].split("\t", -1));
            List<Row> rows = new ArrayList<>();
            for (int i = 1; i < lines.length; i++) {
                rows.add(new Row(header, List.of(lines[i].split("\t", -1))));
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
