package dev.footwork.tilemaps;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the cells of a level's layers, and refuses more than a level may have before unpacking any. */
final class CellData {
    private static final long MAX_CELLS = 1 << 24;
    private static final long MAX_ID = 0xFFFF_FFFFL;

    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final int IDS_PER_READ = 4096;

    private final Budget budget;
    private long cells;

    CellData(Budget budget) {
        this.budget = budget;
    }

    /** Checks the size of one more block, and returns its number of cells. */
    int reserve(Node block, String widthKey, String heightKey) {
        long width = block.whole(widthKey);
        long height = block.whole(heightKey);
        if (width < 0 || height < 0) {
            throw block.fault("its size is negative");
        }
        cells += width * height;
        if (cells > MAX_CELLS) {
            throw block.fault("the level has over " + MAX_CELLS + " cells in all its layers");
        }
        budget.spend(width * height * Integer.BYTES);
        return (int) (width * height);
    }

    /** The cells of a Tiled layer or of one of its chunks. */
    int[] ofTiled(Node layer, Node block) {
        int count = reserve(block, "width", "height");
        if (!block.get("data").isJsonPrimitive()) {
            return ofArray(block, "data", count);
        }
        return switch (layer.text("encoding")) {
            case "csv" -> ofCsv(block, count);
            case "base64" -> ofBase64(block, layer.text("compression"), count);
            default -> throw layer.fault("the encoding \"" + layer.text("encoding") + "\" is neither csv nor base64");
        };
    }

    static int[] ofArray(Node block, String key, int count) {
        JsonArray array = block.array(key);
        requireCount(block, array.size(), count);
        int[] ids = new int[count];
        for (int i = 0; i < count; i++) {
            ids[i] = id(block, array.get(i));
        }
        return ids;
    }

    /** An unsigned 32-bit id. Some exporters write it signed. */
    static int id(Node owner, JsonElement value) {
        double id = owner.number("a tile id", value);
        if (id != Math.rint(id) || id > MAX_ID || id < Integer.MIN_VALUE) {
            throw owner.fault(value + " is not a tile id");
        }
        return (int) (long) id;
    }

    private static int[] ofCsv(Node block, int count) {
        var numbers = new StringTokenizer(block.text("data"), ", \t\r\n");
        requireCount(block, numbers.countTokens(), count);
        int[] ids = new int[count];
        for (int i = 0; i < count; i++) {
            ids[i] = id(block, new JsonPrimitive(numbers.nextToken()));
        }
        return ids;
    }

    private static int[] ofBase64(Node block, String compression, int count) {
        if (!List.of("", "zlib", "gzip", "zstd").contains(compression)) {
            throw block.fault("the compression \"" + compression + "\" is not zlib, gzip or zstd");
        }
        int[] ids = new int[count];
        int found = 0;
        try (InputStream in = unpacking(compression, Base64.getDecoder().decode(withoutSpaces(block.text("data"))))) {
            byte[] bytes = new byte[Math.min(count + 1, IDS_PER_READ) * Integer.BYTES];
            for (int read = bytes.length; read == bytes.length && found <= count; found += read / Integer.BYTES) {
                read = in.readNBytes(bytes, 0, bytes.length);
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asIntBuffer()
                        .get(ids, found, Math.min(read / Integer.BYTES, count - found));
            }
        } catch (IOException | RuntimeException e) { // The zstd decoder reports damage with several unchecked kinds.
            throw block.fault("its base64 " + (compression.isEmpty() ? "" : compression + " ") + "data is damaged");
        }
        requireCount(block, found, count);
        return ids;
    }

    private static String withoutSpaces(String text) {
        return SPACES.matcher(text).replaceAll("");
    }

    private static InputStream unpacking(String compression, byte[] packed) throws IOException {
        var in = new ByteArrayInputStream(packed);
        return switch (compression) {
            case "zlib" -> new InflaterInputStream(in);
            case "gzip" -> new GZIPInputStream(in);
            case "zstd" -> new ZstdInputStream(in);
            default -> in;
        };
    }

    private static void requireCount(Node block, int found, int wanted) {
        if (found != wanted) {
            throw block.fault("its size calls for " + wanted + " cells, but it has "
                    + (found < wanted ? "only " + found : "more"));
        }
    }
}
