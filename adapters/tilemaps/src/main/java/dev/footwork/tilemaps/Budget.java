package dev.footwork.tilemaps;

import dev.footwork.core.BadInputException;

/**
 * The memory that reading one level may take. A small file can stand for a great deal, through compression, templates
 * and shared tiles, so each stage counts what it is about to build. The estimates are the same on every machine.
 */
final class Budget {
    private static final long MAX_BYTES = 128 << 20;

    private final String source;
    private long spent;

    Budget(String source) {
        this.source = source;
    }

    void spend(long bytes) {
        spent += bytes;
        requireRoomFor(0);
    }

    /** Checks for something that is counted elsewhere. */
    void requireRoomFor(long bytes) {
        if (spent + bytes > MAX_BYTES) {
            throw new BadInputException(source, "is too large: reading it would take over 128 MiB; split the level");
        }
    }
}
