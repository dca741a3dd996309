package dev.footwork.editor.model;

/** Something that the user asked for cannot be done. The message says why, and nothing has changed. */
public final class Refusal extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public Refusal(String message) {
        super(message);
    }
}
