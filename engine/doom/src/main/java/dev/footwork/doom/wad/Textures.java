package dev.footwork.doom.wad;

import dev.footwork.core.BadInputException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** The heights of wall textures, by which two line specials raise a floor. */
final class Textures {
    private static final int HEIGHT_OFFSET = 14;

    private final Map<String, Integer> heights = new HashMap<>();
    private int firstHeight;

    Textures(GameFiles files) {
        files.find("TEXTURE1").ifPresent(this::add);
        files.find("TEXTURE2").ifPresent(this::add);
    }

    /** Raw 16.16. The game takes "-" and every unknown name for its first texture. */
    int heightOf(String name) {
        return name.startsWith("-") ? firstHeight : heights.getOrDefault(name, firstHeight);
    }

    private void add(Lump table) {
        ByteBuffer data = table.buffer();
        try {
            for (int index = 0; index < data.getInt(0); index++) {
                int entry = data.getInt(4 + 4 * index);
                int height = data.getShort(entry + HEIGHT_OFFSET) << 16;
                if (heights.isEmpty()) {
                    firstHeight = height;
                }
                heights.putIfAbsent(Lump.nameAt(data, entry), height);
            }
        } catch (IndexOutOfBoundsException e) {
            throw new BadInputException(table.source(), table.name(), "a texture lies beyond the end of the lump");
        }
    }
}
