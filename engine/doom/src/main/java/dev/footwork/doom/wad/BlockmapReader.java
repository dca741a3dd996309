package dev.footwork.doom.wad;

import static dev.footwork.doom.wad.MapLumps.fixed;
import static dev.footwork.doom.wad.MapLumps.unsigned;

import dev.footwork.doom.map.MapData.Blockmap;
import dev.footwork.doom.map.MapData.Line;
import dev.footwork.doom.wad.MapLumps.Part;
import dev.footwork.doom.wad.MapReader.Vertex;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads the stored blockmap. It is part of the physics, so it is used as it is wherever the game would use it. */
final class BlockmapReader {
    /** The most line numbers in all lists together. */
    static final int MOST_ENTRIES = 1 << 23;

    private static final int HEADER_WORDS = 4;
    /** Offsets are 16-bit counts of words, so they cannot describe a longer lump. */
    private static final int MOST_WORDS = 0xFFFF;

    private static final int END_OF_LIST = 0xFFFF;

    private BlockmapReader() {}

    static Blockmap read(MapLumps lumps, List<Vertex> vertices, List<Line> lines) {
        ByteBuffer data = lumps.get(Part.BLOCKMAP).buffer();
        int words = data.limit() / 2;
        if (words < HEADER_WORDS || words > MOST_WORDS) {
            lumps.mended("BLOCKMAP is " + (words > MOST_WORDS ? "too large" : "empty")
                    + ", so one is built as dsda-doom builds it");
            return new BlockmapBuilder(lumps, vertices).build(lines);
        }
        int columns = unsigned(data, 4);
        int rows = unsigned(data, 6);
        if (HEADER_WORDS + (long) columns * rows > words) {
            throw lumps.refusal(Part.BLOCKMAP, "is too short for its " + columns + " by " + rows + " cells");
        }
        int[][] listsByOffset = new int[MOST_WORDS + 1][];
        List<int[]> cells = new ArrayList<>();
        int entries = 0;
        while (cells.size() < columns * rows) {
            int offset = unsigned(data, 2 * (HEADER_WORDS + cells.size()));
            if (listsByOffset[offset] == null) {
                listsByOffset[offset] = list(lumps, data, offset, lines.size());
                entries += listsByOffset[offset].length;
                checkEntries(lumps, entries);
            }
            cells.add(listsByOffset[offset]);
        }
        return new Blockmap(fixed(data, 0), fixed(data, 2), columns, rows, List.copyOf(cells));
    }

    static void checkEntries(MapLumps lumps, int entries) {
        if (entries > MOST_ENTRIES) {
            throw lumps.refusal(Part.BLOCKMAP, "lists more lines than the limit of " + MOST_ENTRIES);
        }
    }

    private static int[] list(MapLumps lumps, ByteBuffer data, int offset, int lineCount) {
        int end = offset;
        for (; ; end++) {
            if (end >= data.limit() / 2) {
                throw lumps.refusal(Part.BLOCKMAP, "a cell's list runs past the end of the lump");
            }
            int line = unsigned(data, 2 * end);
            if (line == END_OF_LIST) {
                break;
            }
            if (line >= lineCount) {
                throw lumps.refusal(Part.BLOCKMAP, "lists line " + line + ", which does not exist");
            }
        }
        int[] list = new int[end - offset];
        for (int index = 0; index < list.length; index++) {
            list[index] = unsigned(data, 2 * (offset + index));
        }
        return list;
    }
}
