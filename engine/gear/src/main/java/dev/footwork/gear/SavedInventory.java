package dev.footwork.gear;

import dev.footwork.core.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * The stored form of an inventory: "FWIN", the version, the locations with their items, the equipped item, and a CRC-32
 * of all that. Numbers and names are written as by {@link DataOutputStream}.
 *
 * @param equipped empty if the hand is
 */
record SavedInventory(List<Place> places, String equipped) {
    private static final int MAGIC = 0x4657494E;
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 2 * Integer.BYTES;
    private static final int MAX_BYTES = 4 << 20;

    record Place(String location, List<String> items) {}

    static SavedInventory fromBytes(String source, byte[] bytes) {
        ByteBuffer words = ByteBuffer.wrap(bytes);
        int end = bytes.length - Integer.BYTES;
        if (end < HEADER_BYTES || words.getInt() != MAGIC) {
            throw new BadInputException(source, "not a saved inventory");
        }
        int version = words.getInt();
        if (version != VERSION) {
            throw new BadInputException(
                    source, "an inventory of version " + version + ", but this release reads version " + VERSION);
        }
        if (bytes.length > MAX_BYTES) {
            throw new BadInputException(source, "a saved inventory has at most 4 MB");
        }
        if (words.getInt(end) != checksum(bytes, end)) {
            throw damaged(source);
        }
        try (var in = new DataInputStream(new ByteArrayInputStream(bytes, HEADER_BYTES, end - HEADER_BYTES))) {
            return read(source, in);
        } catch (IOException e) {
            throw damaged(source);
        }
    }

    byte[] toBytes() {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(bytes)) {
            out.writeInt(MAGIC);
            out.writeInt(VERSION);
            out.writeInt(places.size());
            for (Place place : places) {
                out.writeUTF(place.location());
                out.writeInt(place.items().size());
                for (String item : place.items()) {
                    out.writeUTF(item);
                }
            }
            out.writeUTF(equipped);
            out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (bytes.size() > MAX_BYTES) {
            throw new IllegalStateException("a saved inventory has at most 4 MB, but this one needs " + bytes.size());
        }
        return bytes.toByteArray();
    }

    private static SavedInventory read(String source, DataInputStream in) throws IOException {
        var places = new ArrayList<Place>();
        var locations = new HashSet<String>();
        var names = new HashSet<String>();
        for (int left = in.readInt(); left > 0; left--) {
            var place = new Place(readNew(source, in, locations), new ArrayList<>());
            for (int count = in.readInt(); count > 0; count--) {
                place.items().add(readNew(source, in, names));
            }
            places.add(place);
        }
        String equipped = in.readUTF();
        if (in.available() > 0 || !(equipped.isEmpty() || names.contains(equipped))) {
            throw damaged(source);
        }
        return new SavedInventory(places, equipped);
    }

    private static String readNew(String source, DataInputStream in, Set<String> seen) throws IOException {
        String name = in.readUTF();
        if (!seen.add(name)) {
            throw new BadInputException(source, "it names " + name + " twice");
        }
        return name;
    }

    private static int checksum(byte[] bytes, int length) {
        var crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    private static BadInputException damaged(String source) {
        return new BadInputException(source, "the saved inventory is damaged or cut short");
    }
}
