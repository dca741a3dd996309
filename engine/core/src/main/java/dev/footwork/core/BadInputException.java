package dev.footwork.core;

import dev.footwork.core.text.Printable;

/** A file or argument that footwork cannot use. The message is one line for the user: the source, the place, the cause. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /**
     * Reports a fault of a whole input.
     *
     * @param source the file or argument, as the user named it
     */
    public BadInputException(String source, String cause) {
        super(Printable.of(source + ": " + cause));
    }

    /**
     * Reports a fault at one place.
     *
     * @param place where in the source, such as {@code "line 12"} or {@code "MAP01 THINGS"}
     */
    public BadInputException(String source, String place, String cause) {
        this(source + ", " + place, cause);
    }
}
