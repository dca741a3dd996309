package dev.footwork.files;

import dev.footwork.core.BadInputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A cursor over a table with a header. Cells are parted by tabs, semicolons, commas, bars or spaces, whichever the
 * header uses. Empty rows, {@code #} comments and titles above the header are passed over.
 */
public final class TextTable {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern ROUND_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}\\.000");

    /** A spreadsheet's error, such as #DIV/0! or #N/A, is a bad cell and no comment. */
    private static final Pattern COMMENT = Pattern.compile("\\s*+#(?!N/A|[A-Z/0]++[!?])");

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final String SEPARATORS = "\t;,|";
    private static final int MAX_TITLE_LINES = 20;

    private final String source;
    private final Iterator<String> lines;
    private List<String> columns = List.of();
    private List<String> cells = List.of();
    private char separator;
    private int line;

    /**
     * Finds the header: the first line that names one of the {@code known} columns.
     *
     * @param known in lower case; the header's case does not matter
     */
    public TextTable(String source, String text, Collection<String> known) {
        this.source = source;
        this.lines = text.lines().iterator();
        for (int titles = 0; titles < MAX_TITLE_LINES && columns.isEmpty() && nextLine(true); titles++) {
            List<String> names = names();
            long recognised = names.stream().filter(known::contains).count();
            // A title is a sentence, and may well hold one of the words.
            if (recognised > 0 && (separator != ' ' || 2 * recognised >= names.size())) {
                columns = names;
            }
        }
        if (columns.isEmpty()) {
            throw new BadInputException(source, "has no header row with any of the columns " + String.join(" ", known));
        }
        for (String name : known) {
            if (columns.indexOf(name) != columns.lastIndexOf(name)) {
                throw fault("the header has the column " + name + " twice");
            }
        }
    }

    /** The header's names, in lower case. */
    public List<String> columns() {
        return columns;
    }

    /** Moves to the next row, if there is one. */
    public boolean next() {
        while (nextLine(false)) {
            if (cells.size() > columns.size()) {
                throw fault("has " + cells.size() + " cells, but the header has " + columns.size());
            }
            if (!isHeaderAgain()) {
                return true;
            }
        }
        return false;
    }

    /** The cell of this row, which is empty if the column or the cell is missing. */
    public String text(String column) {
        int index = columns.indexOf(column);
        return index < 0 || index >= cells.size() ? "" : cells.get(index);
    }

    /** The cell as a number from {@code min} to {@code max}. An empty one is 0. */
    public double number(String column, double min, double max) {
        double value = Double.parseDouble(numeral(column));
        if (!(value >= min && value <= max)) {
            throw fault(column + " must be from " + plain(min) + " to " + plain(max) + ", but is "
                    + (text(column).isEmpty() ? "empty" : InputFile.quote(text(column))));
        }
        return value;
    }

    /** As {@link #number}, but rounded once, straight from the decimal. */
    public float floatNumber(String column, double limit) {
        return number(column, -limit, limit) == 0 ? 0 : Float.parseFloat(numeral(column));
    }

    public int wholeNumber(String column, int min, int max) {
        double value = number(column, min, max);
        if (value != Math.rint(value)) {
            throw fault(column + " must be a whole number, but is " + InputFile.quote(text(column)));
        }
        if (ROUND_THOUSANDS.matcher(text(column)).matches()) {
            throw fault(column + " is " + InputFile.quote(text(column))
                    + ", which can be read in two ways; write it with no point");
        }
        return (int) value;
    }

    /** A cell that is on or off: 1 or 0, true or false, yes or no. */
    public boolean flag(String column) {
        return switch (text(column).toLowerCase(Locale.ROOT)) {
            case "true", "yes", "y" -> true;
            case "false", "no", "n" -> false;
            default -> wholeNumber(column, 0, 1) == 1;
        };
    }

    /** An error that names the file and this row's line. */
    public BadInputException fault(String cause) {
        return new BadInputException(source, "line " + line, cause);
    }

    private String numeral(String column) {
        String cell = text(column);
        if (cell.isEmpty()) {
            return "0";
        }
        if (separator != ';' && GROUPED.matcher(cell).matches()) {
            throw fault(column + " is " + InputFile.quote(cell)
                    + ", which can be read in two ways; write it with no comma");
        }
        String numeral = cell.replace(',', '.').replace('\u2212', '-');
        if (!NUMBER.matcher(numeral).matches()) {
            throw fault(column + " must be a number, but is " + InputFile.quote(cell));
        }
        return numeral;
    }

    private static String plain(double value) {
        return value == Math.rint(value) ? Long.toString((long) value) : Double.toString(value);
    }

    private boolean isHeaderAgain() {
        return cells.get(0).equalsIgnoreCase(columns.get(0)) && names().equals(columns);
    }

    private List<String> names() {
        return cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
    }

    private boolean nextLine(boolean findSeparator) {
        while (lines.hasNext()) {
            String text = lines.next();
            line++;
            if (findSeparator) {
                separator = (char) SEPARATORS
                        .chars()
                        .filter(c -> text.indexOf(c) >= 0)
                        .findFirst()
                        .orElse(' ');
            }
            cells = COMMENT.matcher(text).lookingAt() ? List.of() : split(text);
            if (!cells.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** The cells of a line, less the empty ones at its end. */
    private List<String> split(String text) {
        String row = separator == ' ' ? SPACES.matcher(text.strip()).replaceAll(" ") : text;
        var found = new ArrayList<String>();
        var cell = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i <= row.length(); i++) {
            if (i == row.length() || (row.charAt(i) == separator && !quoted)) {
                found.add(cell.toString().strip());
                cell.setLength(0);
            } else if (row.charAt(i) == '"') {
                quoted = !quoted;
            } else {
                cell.append(row.charAt(i));
            }
        }
        while (!found.isEmpty() && found.get(found.size() - 1).isEmpty()) {
            found.remove(found.size() - 1);
        }
        return found;
    }
}
