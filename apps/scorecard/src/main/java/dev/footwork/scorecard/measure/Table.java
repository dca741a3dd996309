package dev.footwork.scorecard.measure;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** A table that reads well in a terminal and is valid Markdown. */
public final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    public Table(List<String> header) {
        rows.add(List.copyOf(header));
        rows.add(header.stream().map(name -> "---").toList());
    }

    public void add(List<String> row) {
        rows.add(List.copyOf(row));
    }

    public void print(PrintWriter out) {
        for (List<String> row : rows) {
            var line = new StringBuilder("|");
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                line.append(' ')
                        .append(cell)
                        .append(" ".repeat(widthOf(column) - cell.length()))
                        .append(" |");
            }
            out.println(line);
        }
        out.flush();
    }

    private int widthOf(int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
    }
}
