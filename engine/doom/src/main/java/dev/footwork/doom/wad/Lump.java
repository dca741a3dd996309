package dev.footwork.doom.wad;

import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;

/** Named bytes that never change: an entry of a WAD or of a zip, or a whole file. */
public final class Lump {
    static final int NAME_BYTES = 8;

    private static final int MOST_BYTES = 512 << 20;
    private static final int MOST_BYTES_FROM_PIPE = 32 << 20;
    /** Larger files are mapped, so that an IWAD's art costs neither time nor heap. */
    private static final int MAPPED_FROM = 1 << 20;

    private final String name;
    private final String source;
    private final ByteBuffer data;

    Lump(String name, String source, ByteBuffer data) {
        this.name = name;
        this.source = source;
        this.data = data;
    }

    /** A lump that comes from no file. */
    public static Lump of(String name, byte[] bytes) {
        return new Lump(name, name, ByteBuffer.wrap(bytes.clone()));
    }

    /**
     * A whole file.
     *
     * @throws BadInputException if it cannot be read or holds more than 512 MiB
     */
    public static Lump read(Path file) {
        String source = file.toString();
        if (Files.isDirectory(file)) {
            throw new BadInputException(source, "is a folder, not a file");
        }
        try {
            ByteBuffer data = Files.isRegularFile(file) && Files.size(file) >= MAPPED_FROM ? map(file) : copy(file);
            return new Lump(String.valueOf(file.getFileName()), source, data);
        } catch (IOException e) {
            throw InputFile.cannotRead(source, e);
        }
    }

    /** The name in a WAD's directory, in upper case, or a file's name without its folders. */
    public String name() {
        return name;
    }

    /** The file that holds these bytes, for messages. */
    public String source() {
        return source;
    }

    public int size() {
        return data.limit();
    }

    /** A copy of the content. */
    public byte[] bytes() {
        return firstBytes(size());
    }

    /** A copy of the start of the content; shorter than {@code count} if the content is. */
    public byte[] firstBytes(int count) {
        byte[] copy = new byte[Math.min(count, size())];
        data.get(0, copy);
        return copy;
    }

    /** The content as text with LF line ends. DOS's end-of-file mark is dropped wherever it stands, as lumps are padded. */
    public String text() {
        return InputFile.text(bytes()).replace("\u001A", "");
    }

    /** Whether the content begins with these characters, each one byte. */
    public boolean startsWith(String magic) {
        byte[] wanted = magic.getBytes(StandardCharsets.ISO_8859_1);
        return size() >= wanted.length && data.slice(0, wanted.length).equals(ByteBuffer.wrap(wanted));
    }

    /** The checksum by which the Doom Wiki and the demo archives tell versions of a file apart. */
    public String md5() {
        try {
            MessageDigest digest = MessageDigest.getInstance("MD5");
            digest.update(buffer());
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("This JVM has no MD5", e);
        }
    }

    /** A little-endian view with a position of its own. */
    ByteBuffer buffer() {
        return data.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Reads an 8-byte name. Editors leave old letters behind its NUL. */
    static String nameAt(ByteBuffer data, int offset) {
        byte[] letters = new byte[NAME_BYTES];
        data.get(offset, letters);
        int length = 0;
        while (length < NAME_BYTES && letters[length] != 0) {
            length++;
        }
        return new String(letters, 0, length, StandardCharsets.ISO_8859_1).toUpperCase(Locale.ROOT);
    }

    private static ByteBuffer map(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            if (channel.size() > MOST_BYTES) {
                throw new BadInputException(file.toString(), "holds more than the limit of 512 MiB");
            }
            return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
        }
    }

    /** Small files and pipes. A pipe has no size to check first, and may never end. */
    private static ByteBuffer copy(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES_FROM_PIPE + 1);
            if (bytes.length > MOST_BYTES_FROM_PIPE) {
                throw new BadInputException(file.toString(), "gives more than the limit of 32 MiB for a pipe");
            }
            return ByteBuffer.wrap(bytes);
        }
    }
}
