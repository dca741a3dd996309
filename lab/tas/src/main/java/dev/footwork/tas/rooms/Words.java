package dev.footwork.tas.rooms;

import dev.footwork.doom.wad.Lump;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A lump in the making: little-endian 16-bit words and eight-byte names. */
final class Words {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Words put(int... words) {
        for (int word : words) {
            bytes.write(word);
            bytes.write(word >> Byte.SIZE);
        }
        return this;
    }

    Words putNames(String... names) {
        for (String name : names) {
            bytes.writeBytes(Arrays.copyOf(name.getBytes(StandardCharsets.US_ASCII), 8));
        }
        return this;
    }

    Lump as(String name) {
        return Lump.of(name, bytes.toByteArray());
    }
}
