package dev.footwork.tilemaps.internal;

import java.util.Map;

/** What every {@code TileLevel} also is. */
public interface Counted {
    /** Counts and names that describe the whole file, such as {@code filled_cells}: strings, numbers and lists. */
    Map<String, Object> facts();
}
