package dev.footwork.cli.run;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** A small table for people: the first column to the left, the others to the right. */
final class Columns {
    private final List<List<String>> rows = new ArrayList<>();

    Columns row(String name, List<String> cells) {
        var row = new ArrayList<String>(cells);
        row.add(0, name);
        rows.add(row);
        return this;
    }

    void print(PrintWriter out) {
        for (List<String> row : rows) {
            var line = new StringBuilder();
            for (int column = 0; column < row.size(); column++) {
                String padding = " ".repeat(width(column) - row.get(column).length());
                line.append(column == 0 ? row.get(0) + padding : "  " + padding + row.get(column));
            }
            out.println(line);
        }
    }

    private int width(int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
    }
}
