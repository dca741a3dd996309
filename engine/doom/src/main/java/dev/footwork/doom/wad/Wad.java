package dev.footwork.doom.wad;

import dev.footwork.core.BadInputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** One WAD file: a list of lumps. */
public final class Wad {
    private static final int HEADER_BYTES = 12;
    private static final int ENTRY_BYTES = 16;
    private static final int MOST_LUMPS = 1 << 18;
    private static final Pattern MAP_NAME = Pattern.compile("E\\dM\\d\\d?|MAP\\d\\d");

    private final Lump file;
    private final List<Lump> lumps;

    private Wad(Lump file, List<Lump> lumps) {
        this.file = file;
        this.lumps = List.copyOf(lumps);
    }

    /** Whether a file says that it is a WAD. */
    public static boolean isWad(Lump file) {
        return file.startsWith("IWAD") || file.startsWith("PWAD");
    }

    /**
     * Reads the directory of a file.
     *
     * @throws BadInputException if it is not a whole WAD
     */
    public static Wad read(Lump file) {
        if (!isWad(file)) {
            throw new BadInputException(file.source(), "not a WAD: " + whatItIs(file));
        }
        if (file.size() < HEADER_BYTES) {
            throw cutShort(file, "its header");
        }
        ByteBuffer data = file.buffer();
        int count = data.getInt(4);
        int directory = data.getInt(8);
        if (count < 0 || (count > 0 && (directory < 0 || directory + (long) count * ENTRY_BYTES > file.size()))) {
            throw cutShort(file, "its directory");
        }
        if (count > MOST_LUMPS) {
            throw new BadInputException(file.source(), "has " + count + " lumps; the limit is " + MOST_LUMPS);
        }
        List<Lump> lumps = new ArrayList<>(count);
        for (int entry = directory; lumps.size() < count; entry += ENTRY_BYTES) {
            int size = data.getInt(entry + 4);
            int offset = size == 0 ? 0 : data.getInt(entry); // A marker's offset is often junk.
            String name = Lump.nameAt(data, entry + 8);
            if (size < 0 || offset < 0 || (long) offset + size > file.size()) {
                throw cutShort(file, "the lump " + name);
            }
            lumps.add(new Lump(name, file.source(), data.slice(offset, size)));
        }
        return new Wad(file, lumps);
    }

    /** The bytes of a PWAD that holds these lumps. */
    public static byte[] write(List<Lump> lumps) {
        int directory = HEADER_BYTES + lumps.stream().mapToInt(Lump::size).sum();
        ByteBuffer out =
                ByteBuffer.allocate(directory + lumps.size() * ENTRY_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        out.put("PWAD".getBytes(StandardCharsets.US_ASCII)).putInt(lumps.size()).putInt(directory);
        lumps.forEach(lump -> out.put(lump.buffer()));
        int offset = HEADER_BYTES;
        for (Lump lump : lumps) {
            byte[] name = lump.name().getBytes(StandardCharsets.ISO_8859_1);
            if (name.length > Lump.NAME_BYTES) {
                throw new IllegalArgumentException("A lump's name has at most 8 letters, unlike " + lump.name());
            }
            out.putInt(offset).putInt(lump.size()).put(Arrays.copyOf(name, Lump.NAME_BYTES));
            offset += lump.size();
        }
        return out.array();
    }

    /** The whole file. */
    public Lump file() {
        return file;
    }

    public List<Lump> lumps() {
        return lumps;
    }

    /** The names of its maps, in the order of the directory. */
    public List<String> maps() {
        return lumps.stream().map(Lump::name).filter(Wad::isMapName).distinct().toList();
    }

    static boolean isMapName(String name) {
        return (name.startsWith("E") || name.startsWith("MAP"))
                && MAP_NAME.matcher(name).matches();
    }

    private static String whatItIs(Lump file) {
        if (file.size() == 0) {
            return "it is empty";
        }
        if (file.startsWith("7z") || file.startsWith("Rar!")) {
            return "it is a 7z or RAR archive; unpack it first";
        }
        ByteBuffer start = file.buffer().limit(Math.min(file.size(), 64));
        return StandardCharsets.UTF_8.decode(start).toString().matches("(?s)\\uFEFF?\\s*<.*")
                ? "it looks like a saved web page; download the file again"
                : "it begins with neither IWAD nor PWAD";
    }

    private static BadInputException cutShort(Lump file, String part) {
        return new BadInputException(
                file.source(), part + " lies beyond the end of the file; did the download finish?");
    }
}
