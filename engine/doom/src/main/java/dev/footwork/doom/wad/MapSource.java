package dev.footwork.doom.wad;

import dev.footwork.doom.map.MapData;

/** Where a game gets its maps. Safe to use from several threads. */
public interface MapSource {
    /** Which game the IWAD is. */
    enum Edition {
        SHAREWARE,
        REGISTERED,
        ULTIMATE,
        /** Doom II and Final Doom. */
        COMMERCIAL
    }

    Edition edition();

    /** The name that this game gives a map: {@code MAP07} or {@code E1M3}. */
    default String mapName(int episode, int map) {
        return edition() == Edition.COMMERCIAL ? (map < 10 ? "MAP0" : "MAP") + map : "E" + episode + "M" + map;
    }

    /** Whether a map such as {@code MAP07} or {@code E1M3} exists. */
    boolean hasMap(String name);

    /**
     * Reads a map, once.
     *
     * @throws dev.footwork.core.BadInputException if it is missing, broken or not vanilla
     */
    MapData map(String name);
}
