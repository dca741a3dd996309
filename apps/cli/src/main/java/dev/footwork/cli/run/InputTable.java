package dev.footwork.cli.run;

import dev.footwork.files.InputFile;
import dev.footwork.files.TextTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A cursor over the rows of {@code --inputs}. */
final class InputTable implements InputRow {
    /** More than a day at 100 ticks a second. */
    static final int MAX_TICKS = 10_000_000;

    static final int MAX_ROWS = 1_000_000;

    private static final String REPEAT = "ticks";

    final TextTable cells;
    private int ticks;
    private int rows;

    /**
     * Reads the header.
     *
     * @param ignored columns that may be there and mean nothing. Any other is probably misspelt, and gets a warning.
     */
    InputTable(Path file, List<String> used, List<String> ignored, Consumer<String> warn) {
        var known = new ArrayList<String>(used);
        known.add(REPEAT);
        cells = new TextTable(file.toString(), InputFile.text(file), known);
        for (String column : cells.columns()) {
            if (!known.contains(column) && !ignored.contains(column) && !column.isEmpty()) {
                warn.accept(file + ": the column " + InputFile.quote(column) + " is not used; these are: "
                        + String.join(" ", known));
            }
        }
    }

    boolean next() {
        boolean found = cells.next();
        if (found && ++rows > MAX_ROWS) {
            throw cells.fault("the table has more than the limit of " + MAX_ROWS + " rows");
        }
        return found;
    }

    boolean has(String column) {
        return !cells.text(column).isEmpty();
    }

    /** How many ticks this row lasts. Call it once for each row that is played. */
    int takeTicks() {
        int repeats = has(REPEAT) ? cells.wholeNumber(REPEAT, 0, MAX_TICKS) : 1;
        ticks += repeats;
        if (ticks > MAX_TICKS) {
            throw cells.fault("the run is longer than the limit of " + MAX_TICKS + " ticks");
        }
        return repeats;
    }

    @Override
    public double number(String column, double min, double max) {
        return cells.number(column, min, max);
    }

    @Override
    public boolean flag(String column) {
        return cells.flag(column);
    }
}
