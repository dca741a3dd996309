package dev.footwork.cli.scan;

import dev.footwork.doom.space.Fixed;
import dev.footwork.tas.scan.Spot;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Rows of text under a header, printed in aligned columns. Columns of numbers are set to the right. */
final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    Table(List<?> header) {
        add(header);
    }

    /** A raw value in map units, with as many of six decimals as it needs. */
    static String units(int raw) {
        return BigDecimal.valueOf(raw)
                .divide(BigDecimal.valueOf(Fixed.UNIT), 6, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    static String place(Spot spot) {
        return "(" + units(spot.x()) + ", " + units(spot.y()) + ")";
    }

    void add(List<?> cells) {
        rows.add(cells.stream().map(String::valueOf).toList());
    }

    void print(PrintWriter out) {
        List<String> formats =
                IntStream.range(0, rows.get(0).size()).mapToObj(this::formatOf).toList();
        for (List<String> row : rows) {
            out.println(String.join("  ", formats).formatted(row.toArray()).stripTrailing());
        }
    }

    private String formatOf(int column) {
        int width =
                rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
        boolean numbers = rows.stream().skip(1).allMatch(row -> row.get(column).matches("[-\\d.]*"));
        return "%" + (numbers ? "" : "-") + Math.max(1, width) + "s";
    }
}
