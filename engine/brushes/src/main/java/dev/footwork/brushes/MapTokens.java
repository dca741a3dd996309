package dev.footwork.brushes;

import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;

/** The words of a .map file, one at a time. */
final class MapTokens {
    private static final double MAX_NUMBER = 1e9;

    private final String source;
    private final String text;
    private int position;
    private int line = 1;

    MapTokens(String source, String text) {
        this.source = source;
        this.text = text;
    }

    static double numberOrNaN(String word) {
        try {
            // Java would take a suffix such as "d" or "f".
            return word.isEmpty() || Character.isLetter(word.charAt(word.length() - 1))
                    ? Double.NaN
                    : Double.parseDouble(word);
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    boolean atEnd() {
        skipBlanksAndComments();
        return position == text.length();
    }

    boolean sees(char mark) {
        return !atEnd() && text.charAt(position) == mark;
    }

    /** Passes {@code mark} if it comes next. */
    boolean takes(char mark) {
        boolean found = sees(mark);
        if (found) {
            position++;
        }
        return found;
    }

    void expect(char mark) {
        if (!takes(mark)) {
            throw fault("expected " + mark + " but found " + InputFile.quote(name()));
        }
    }

    /** Text in quotes, or else all up to the next blank: a texture's name may hold braces and brackets. */
    String name() {
        return sees('"') ? quoted() : upTo("");
    }

    /** A keyword or a number, which a bracket may follow with no blank. */
    String word() {
        return upTo("(){}[]");
    }

    double number() {
        String word = word();
        double value = numberOrNaN(word);
        if (!(Math.abs(value) <= MAX_NUMBER)) {
            throw fault("expected a number up to 1e9 but found " + InputFile.quote(word.isEmpty() ? name() : word));
        }
        return value;
    }

    /** Passes a group in round brackets, with all that is nested in it. */
    void skipGroup() {
        expect('(');
        for (int depth = 1; depth > 0; ) {
            if (takes('(')) {
                depth++;
            } else if (takes(')')) {
                depth--;
            } else {
                skipWord();
            }
        }
    }

    /** Passes a value that collision does not need. Editors write things such as {@code -1.#IND00} there. */
    String skipWord() {
        String word = word();
        if (word.isEmpty()) {
            throw fault("expected a number but found " + InputFile.quote(name()));
        }
        return word;
    }

    BadInputException fault(String cause) {
        return new BadInputException(source, "line " + line, cause);
    }

    private String upTo(String marks) {
        if (atEnd()) {
            throw fault("the file ends inside an entity");
        }
        int start = position;
        while (position < text.length() && text.charAt(position) > ' ' && marks.indexOf(text.charAt(position)) < 0) {
            position++;
        }
        return text.substring(start, position);
    }

    private String quoted() {
        int start = ++position;
        int firstLine = line;
        for (; position < text.length(); position++) {
            if (text.charAt(position) == '\n') {
                line++;
            } else if (text.charAt(position) == '"' && !isEscaped()) {
                return text.substring(start, position++);
            }
        }
        line = firstLine;
        throw fault("a quote is never closed");
    }

    /** A backslash escapes a quote, except at the end of a line, where it is the end of a Windows path. */
    private boolean isEscaped() {
        int next = position + 1;
        while (next < text.length() && (text.charAt(next) == ' ' || text.charAt(next) == '\t')) {
            next++;
        }
        return text.charAt(position - 1) == '\\' && next < text.length() && "\r\n}".indexOf(text.charAt(next)) < 0;
    }

    private void skipBlanksAndComments() {
        boolean inComment = false;
        for (; position < text.length(); position++) {
            char next = text.charAt(position);
            if (next == '\n') {
                line++;
                inComment = false;
            } else if (!inComment && next > ' ') {
                inComment = next == ';' || text.startsWith("//", position);
                if (!inComment) {
                    return;
                }
            }
        }
    }
}
