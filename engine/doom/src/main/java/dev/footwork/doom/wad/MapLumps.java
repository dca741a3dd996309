package dev.footwork.doom.wad;

import dev.footwork.core.BadInputException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The ten lumps of one vanilla map, and what was wrong with them. */
final class MapLumps {
    /** In the order in which they follow the marker. */
    enum Part {
        THINGS,
        LINEDEFS,
        SIDEDEFS,
        VERTEXES,
        SEGS,
        SSECTORS,
        NODES,
        SECTORS,
        REJECT,
        BLOCKMAP
    }

    /** Turns the record at {@code offset} into a value. */
    @FunctionalInterface
    interface RecordReader<T> {
        T read(ByteBuffer data, int offset, int index);
    }

    /** No 16-bit index reaches further; extended nodes are given more room. */
    static final int MOST_RECORDS = 1 << 20;

    private final Lump marker;
    private final Map<Part, Lump> parts = new LinkedHashMap<>();
    private final Map<String, List<Integer>> mends = new LinkedHashMap<>();

    MapLumps(Wad wad, int markerIndex) {
        marker = wad.lumps().get(markerIndex);
        List<Lump> following = wad.lumps().subList(markerIndex + 1, wad.lumps().size());
        if (nameAt(following, 0).equals("TEXTMAP")) {
            throw refusal("is a UDMF map; only maps in Doom's own format are supported");
        }
        for (Part part : Part.values()) {
            int place = parts.size();
            if (!nameAt(following, place).equals(part.name())) {
                throw misplaced(part, nameAt(following, place));
            }
            parts.put(part, following.get(place));
        }
        if (nameAt(following, parts.size()).equals("BEHAVIOR")) {
            throw refusal("is a Hexen-format map; only maps in Doom's own format are supported");
        }
    }

    String name() {
        return marker.name();
    }

    String source() {
        return marker.source();
    }

    Lump get(Part part) {
        return parts.getOrDefault(part, marker);
    }

    /** Reads a lump of equal records. Bytes left over are ignored, as in the game. */
    <T> List<T> records(Part part, int start, int recordBytes, RecordReader<T> reader) {
        ByteBuffer data = get(part).buffer();
        int count = (data.limit() - start) / recordBytes;
        if (count > MOST_RECORDS) {
            throw refusal(part, "has " + count + " entries; the limit is " + MOST_RECORDS);
        }
        List<T> records = new ArrayList<>(count);
        for (int index = 0; index < count; index++) {
            records.add(reader.read(data, start + index * recordBytes, index));
        }
        return List.copyOf(records);
    }

    /** Notes a fault that the game forgives. A {@code #} in the text stands for {@code index}. */
    void mended(String fault, int index) {
        mends.computeIfAbsent(fault, unused -> new ArrayList<>()).add(index);
    }

    void mended(String fault) {
        mended(fault, 0);
    }

    /** Each kind of forgiven fault once, with its first place. */
    List<String> mends() {
        List<String> lines = new ArrayList<>();
        mends.forEach((fault, places) -> lines.add(fault.replace("#", String.valueOf(places.get(0)))
                + (places.size() > 1 ? " (and " + (places.size() - 1) + " more)" : "")));
        return lines;
    }

    BadInputException refusal(String cause) {
        return new BadInputException(source(), name(), cause);
    }

    BadInputException refusal(Part part, String cause) {
        return new BadInputException(source(), name() + " " + part, cause);
    }

    BadInputException noNodes() {
        return refusal("has no nodes; run a node builder, such as ZDBSP, on it");
    }

    static int unsigned(ByteBuffer data, int offset) {
        return data.getChar(offset);
    }

    static int fixed(ByteBuffer data, int offset) {
        return data.getShort(offset) << 16;
    }

    private BadInputException misplaced(Part wanted, String found) {
        if (wanted == Part.SEGS && found.equals(Part.SECTORS.name())) {
            return noNodes();
        }
        if (found.isEmpty()) {
            return refusal("its " + wanted + " lump is missing");
        }
        return refusal("the lump " + found + " stands where " + wanted + " belongs, so the game would misread the map");
    }

    private static String nameAt(List<Lump> lumps, int index) {
        return index < lumps.size() ? lumps.get(index).name() : "";
    }
}
