package dev.footwork.quake.world;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * A Quake III level: a slick floor with its top at 0, and on it a curved hill, the parabola
 * {@code z = 64 - (x - 256)^2 / 256} from x = 128 to 384.
 */
final class TinyBsp {
    private final ByteBuffer out = ByteBuffer.allocate(2048).order(ByteOrder.LITTLE_ENDIAN);

    private TinyBsp() {}

    static byte[] bytes() {
        return new TinyBsp().write();
    }

    private byte[] write() {
        out.put("IBSP".getBytes(StandardCharsets.US_ASCII)).putInt(46).position(8 + 17 * 8);
        lump(
                0,
                () -> out.put("{\n\"classname\" \"info_player_deathmatch\"\n\"origin\" \"0 0 24\"\n}\n\0"
                        .getBytes(StandardCharsets.US_ASCII)));
        lump(1, () -> {
            out.put(new byte[64]).putInt(2).putInt(1);
            out.put(new byte[64]).putInt(0).putInt(1);
        });
        lump(2, () -> floats(-1, 0, 0, 512, 1, 0, 0, 512, 0, -1, 0, 512, 0, 1, 0, 512, 0, 0, -1, 16, 0, 0, 1, 0));
        lump(3, () -> ints(5, -1, -2, 0, 0, 0, 0, 0, 0));
        lump(4, () -> out.put(new byte[48 + 44]).putInt(1));
        lump(6, () -> ints(0));
        lump(7, () -> ints(0, 0, 0, 0, 0, 0, 0, 1, 0, 1));
        lump(8, () -> ints(0, 6, 0));
        lump(9, () -> ints(0, 0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0));
        lump(10, () -> {
            for (int i = 0; i < 9; i++) {
                floats(
                        128 + 128 * (i % 3),
                        -256 + 256 * Math.floorDiv(i, 3),
                        i % 3 == 1 ? 128 : 0,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0);
            }
        });
        lump(
                13,
                () -> out.putInt(1)
                        .putInt(0)
                        .putInt(2)
                        .putInt(0)
                        .putInt(9)
                        .put(new byte[76])
                        .putInt(3)
                        .putInt(3));
        byte[] file = new byte[out.position()];
        out.get(0, file);
        return file;
    }

    private void lump(int number, Runnable content) {
        int start = out.position();
        content.run();
        out.putInt(8 + 8 * number, start).putInt(12 + 8 * number, out.position() - start);
    }

    private void ints(int... values) {
        for (int value : values) {
            out.putInt(value);
        }
    }

    private void floats(float... values) {
        for (float value : values) {
            out.putFloat(value);
        }
    }
}
