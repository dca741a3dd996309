package dev.footwork.core;

/**
 * Turns the input of one tick into words and back, for a {@link Recording}.
 *
 * @param <I> the input of one tick
 */
public interface InputCodec<I> {
    /** Names the layout, with its version, such as {@code motion/1}. Only the same layout can replay a recording. */
    String format();

    void write(I input, Snapshot out);

    /** Reads what {@link #write} wrote. */
    I read(Snapshot in);
}
