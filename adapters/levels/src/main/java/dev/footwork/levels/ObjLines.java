package dev.footwork.levels;

import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Feeds the OBJ library the vertices and faces alone, and knows what it does not: the line that it is at, and the object
 * that a face belongs to.
 */
final class ObjLines extends BufferedReader {
    private static final int MAX_LINE = 1 << 16;
    private static final int MAX_NAMES = 100_000;
    private static final Pattern SPACE = Pattern.compile("\\s+");

    /** Texture and normal indices, which collision has no use for. */
    private static final Pattern AFTER_SLASH = Pattern.compile("/\\S*");

    private static final Pattern OVERFLOWS = Pattern.compile("\\d{10}");

    /** The library's work. */
    @FunctionalInterface
    interface Parse {
        void run() throws IOException;
    }

    private final String source;
    private final StringBuilder text = new StringBuilder();
    private final char[] block = new char[8192];
    private int blockAt;
    private int blockEnd;
    private String object = "";
    private List<String> layers = List.of("default");
    private int names;
    private int line;
    private boolean afterReturn;

    ObjLines(String source, Reader in) {
        super(in);
        this.source = source;
    }

    /** The object and the groups of the present line. */
    List<String> layers() {
        return layers;
    }

    BadInputException fault(String cause) {
        return new BadInputException(source, "line " + line, cause);
    }

    /** All that the library throws is about the present line. */
    void parse(Parse library) {
        try {
            library.run();
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | NoSuchElementException e) {
            throw notNumbers();
        }
    }

    @Override
    public @Nullable String readLine() {
        while (nextLine()) {
            int comment = text.indexOf("#");
            String[] words = SPACE.split(
                    text.substring(0, comment < 0 ? text.length() : comment).strip(), 2);
            String rest = words.length < 2 ? "" : words[1];
            switch (words[0].toLowerCase(Locale.ROOT)) {
                case "v" -> {
                    return "v " + checked(rest, "+-.eE");
                }
                case "f" -> {
                    return "f " + corners(rest);
                }
                case "o" -> name(rest, "");
                case "g" -> name(object, rest);
                default -> {}
            }
        }
        return null;
    }

    private String corners(String face) {
        String numbers =
                face.indexOf('/') < 0 ? face : AFTER_SLASH.matcher(face).replaceAll("");
        if (OVERFLOWS.matcher(numbers).find()) {
            throw notNumbers();
        }
        return checked(numbers, "-");
    }

    /** The library would take some other text for numbers. */
    private String checked(String numbers, String signs) {
        for (int i = 0; i < numbers.length(); i++) {
            char c = numbers.charAt(i);
            if (!(c >= '0' && c <= '9') && c != ' ' && c != '\t' && signs.indexOf(c) < 0) {
                throw notNumbers();
            }
        }
        return numbers;
    }

    private BadInputException notNumbers() {
        String hint = text.indexOf(",") >= 0 ? ", with spaces between them and . as the decimal mark" : "";
        String wanted = text.toString().strip().matches("(?is)f.*") ? "vertex numbers from 1" : "numbers";
        return fault("expected " + wanted + hint + ", but found "
                + InputFile.quote(text.toString().strip()));
    }

    private void name(String newObject, String groups) {
        object = newObject;
        var all = new ArrayList<String>(List.of(SPACE.split(groups)));
        all.add(0, object);
        all.removeIf(String::isEmpty);
        layers = all.isEmpty() ? List.of("default") : all;
        names += all.size();
        if (names > MAX_NAMES) {
            throw fault("is past the limit of " + MAX_NAMES + " object and group names");
        }
    }

    /** Reads a line into {@link #text}, with those that a backslash joins to it. */
    private boolean nextLine() {
        text.setLength(0);
        line++;
        for (int c = nextChar(); c >= 0; c = nextChar()) {
            if (c != '\n') {
                text.append(c == '\u00A0' || c == 0x1A ? ' ' : (char) c);
            } else if (!text.isEmpty() && text.charAt(text.length() - 1) == '\\' && text.indexOf("#") < 0) {
                text.setCharAt(text.length() - 1, ' ');
                line++;
            } else {
                return true;
            }
            if (text.length() > MAX_LINE) {
                throw fault("is longer than the limit of " + MAX_LINE + " characters");
            }
        }
        return !text.isEmpty();
    }

    /** Gives a line feed for each kind of line end. */
    private int nextChar() {
        if (blockAt == blockEnd) {
            blockAt = 0;
            try {
                blockEnd = Math.max(0, read(block));
            } catch (IOException e) {
                throw InputFile.cannotRead(source, e);
            }
        }
        int c = blockAt < blockEnd ? block[blockAt++] : -1;
        boolean secondHalf = afterReturn && c == '\n';
        afterReturn = c == '\r';
        if (secondHalf) {
            return nextChar();
        }
        return afterReturn ? '\n' : c;
    }
}
