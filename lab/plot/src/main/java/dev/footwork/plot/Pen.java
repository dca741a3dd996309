package dev.footwork.plot;

import java.util.ArrayList;
import java.util.List;

/** How text is written. {@code align} is the share of its width that lies left of its position. */
record Pen(double size, int colour, boolean bold, double align) {
    static final Pen TITLE = new Pen(24, Palette.TEXT, true, 0);
    static final Pen CAPTION = new Pen(15, 0xb4bfce, false, 0);
    static final Pen HEADING = new Pen(14, Palette.TEXT, true, 0);
    static final Pen LABEL = new Pen(13, Palette.TEXT, false, 0);
    static final Pen SMALL = new Pen(12, Palette.MUTED, false, 0);

    Pen centred() {
        return new Pen(size, colour, bold, 0.5);
    }

    Pen right() {
        return new Pen(size, colour, bold, 1);
    }

    Pen in(int otherColour) {
        return new Pen(size, otherColour, bold, align);
    }

    /** An estimate for a wide sans-serif face. Asking the font would make the layout differ between machines. */
    double width(String text) {
        return text.codePoints().mapToDouble(Pen::ems).sum() * size * (bold ? 1.13 : 1);
    }

    /** The text, cut short with an ellipsis if it is wider than {@code room}. */
    String fit(String text, double room) {
        if (width(text) <= room) {
            return text;
        }
        var kept = new StringBuilder();
        for (int letter : text.codePoints().toArray()) {
            if (width(kept + Character.toString(letter) + "…") > room) {
                break;
            }
            kept.appendCodePoint(letter);
        }
        return kept + "…";
    }

    /** Breaks text into lines at spaces, and at its own line ends. */
    List<String> wrap(String text, double room) {
        var lines = new ArrayList<String>();
        for (String paragraph : text.lines().toList()) {
            String line = "";
            for (String word : paragraph.split(" ", -1)) {
                String longer = line.isEmpty() ? word : line + " " + word;
                if (!line.isEmpty() && width(longer) > room) {
                    lines.add(fit(line, room));
                    longer = word;
                }
                line = longer;
            }
            lines.add(fit(line, room));
        }
        return lines;
    }

    private static double ems(int letter) {
        if ("iljI.,:;'|! /".indexOf(letter) >= 0) {
            return 0.31;
        }
        if ("ftr()[]-".indexOf(letter) >= 0) {
            return 0.39;
        }
        if ("mwMW%@…".indexOf(letter) >= 0 || letter >= 0x2e80) {
            return 0.95;
        }
        if ("+=<>×#".indexOf(letter) >= 0) {
            return 0.84;
        }
        return Character.isUpperCase(letter) ? 0.69 : Character.isDigit(letter) ? 0.64 : 0.61;
    }
}
