package dev.footwork.core.text;

/** Names come from users' files, and must not break a line or steer the terminal. */
public final class Printable {
    private Printable() {}

    /** The text with a question mark for each control character and line break. */
    public static String of(Object text) {
        return text.toString().replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?");
    }
}
