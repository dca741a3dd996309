package dev.footwork.quake.world;

import dev.footwork.brushes.BrushLevel;
import dev.footwork.brushes.MapFile;
import dev.footwork.brushes.Plane;
import dev.footwork.brushes.Point;
import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** One table of a BSP file. Every read is checked, and a fault names the file and the table. */
final class Lump {
    private final String source;
    private final String name;
    private final ByteBuffer bytes;
    private final int recordSize;

    /**
     * Finds a table.
     *
     * @param entry where the file's header holds its offset and length
     */
    Lump(String source, byte[] file, int entry, String name, int recordSize) {
        this.source = source;
        this.name = name;
        this.recordSize = recordSize;
        if (entry + 2 * Integer.BYTES > file.length) {
            throw new BadInputException(source, "ends inside its header");
        }
        ByteBuffer whole = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int offset = whole.getInt(entry);
        int length = whole.getInt(entry + Integer.BYTES);
        if (offset < 0 || length < 0 || (long) offset + length > file.length) {
            throw fault("lies outside the file, which may be cut short");
        }
        if (length % recordSize != 0) {
            throw fault("its " + length + " bytes are no whole number of records of " + recordSize);
        }
        bytes = whole.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    int count() {
        return bytes.limit() / recordSize;
    }

    int getInt(int record, int offset) {
        return bytes.getInt(at(record) + offset);
    }

    short getShort(int record, int offset) {
        return bytes.getShort(at(record) + offset);
    }

    float getFloat(int record, int offset) {
        float value = bytes.getFloat(at(record) + offset);
        if (!(Math.abs(value) < 1e9f)) {
            throw fault("record " + record + " holds the number " + value);
        }
        return value;
    }

    Point point(int record, int offset) {
        return new Point(getFloat(record, offset), getFloat(record, offset + 4), getFloat(record, offset + 8));
    }

    /** The normal and the distance with which a record begins. */
    float[] plane(int record) {
        if (Math.abs(point(record, 0).length() - 1) >= 1e-3) {
            throw fault("the normal of record " + record + " is not 1 long");
        }
        return new float[] {getFloat(record, 0), getFloat(record, 4), getFloat(record, 8), getFloat(record, 12)};
    }

    static Plane toPlane(float[] plane) {
        return new Plane(new Point(plane[0], plane[1], plane[2]), plane[3]);
    }

    /** Reads the table as the text of entities. */
    List<BrushLevel.Start> starts() {
        byte[] text = new byte[bytes.limit()];
        bytes.get(0, text);
        String entities = InputFile.text(text);
        int end = entities.indexOf(0);
        return MapFile.parse(source + ", " + name, end < 0 ? entities : entities.substring(0, end))
                .starts();
    }

    void checkRange(int first, int length) {
        if (first < 0 || length < 0 || (long) first + length > count()) {
            throw fault("has " + count() + " records, but the level asks for " + length + " from number " + first);
        }
    }

    BadInputException fault(String cause) {
        return new BadInputException(source, name, cause);
    }

    private int at(int record) {
        checkRange(record, 1);
        return record * recordSize;
    }
}
