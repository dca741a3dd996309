package dev.footwork.files;

import dev.footwork.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/** Reads a whole file, gzipped or not, and turns every failure into one line. */
public final class InputFile {
    /** The largest file, after unpacking. */
    public static final int MAX_BYTES = 128 << 20;

    /** The largest text that is held whole. */
    public static final int MAX_TEXT_BYTES = 48 << 20;

    private static final int PIECE = 1 << 16;

    private InputFile() {}

    /** The end of the name in lower case, ignoring {@code .gz}: {@code map} for {@code Start.MAP.gz}. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        String plain = name.endsWith(".gz") ? name.substring(0, name.length() - ".gz".length()) : name;
        return plain.contains(".") ? plain.substring(plain.lastIndexOf('.') + 1) : "";
    }

    public static byte[] bytes(Path file) {
        return bytes(file, MAX_BYTES);
    }

    public static byte[] bytes(String source, InputStream in) throws IOException {
        return bytes(source, in, MAX_BYTES);
    }

    public static byte[] bytes(Path file, int limit) {
        try (InputStream in = open(file)) {
            return bytes(file.toString(), in, limit);
        } catch (IOException e) {
            throw cannotRead(file.toString(), e);
        }
    }

    /** Reads in pieces, so that a stream past the limit is refused before its bytes are held twice. */
    private static byte[] bytes(String source, InputStream in, int limit) throws IOException {
        var pieces = new ArrayList<byte[]>();
        int size = 0;
        for (byte[] piece = in.readNBytes(PIECE); piece.length > 0; piece = in.readNBytes(PIECE)) {
            pieces.add(piece);
            size += piece.length;
            checkSize(source, size, limit);
        }
        ByteBuffer whole = ByteBuffer.allocate(size);
        pieces.forEach(whole::put);
        return whole.array();
    }

    /** Streams text in UTF-8 or UTF-16, for a format that is read a line at a time. Line ends stay as they are. */
    public static Reader reader(Path file) throws IOException {
        var text = new PushbackReader(decoded(open(file))) {
            private long count;

            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                int read = super.read(into, offset, length);
                count += read;
                checkSize(file.toString(), count);
                return read;
            }
        };
        int first = text.read();
        if (first >= 0 && first != Text.BYTE_ORDER_MARK) {
            text.unread(first);
        }
        return text;
    }

    private static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file.toString(), "is a folder, not a file");
        }
        checkSize(file.toString(), Files.isRegularFile(file) ? Files.size(file) : 0);
        var in = new PushbackInputStream(Files.newInputStream(file), 2);
        try {
            byte[] start = in.readNBytes(2);
            in.unread(start);
            return Text.startsWith(start, 0x1F, 0x8B) ? new GZIPInputStream(in) : in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    private static Reader decoded(InputStream in) throws IOException {
        try {
            return Text.reader(in);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    public static void checkSize(String source, long bytes) {
        checkSize(source, bytes, MAX_BYTES);
    }

    private static void checkSize(String source, long bytes, int limit) {
        if (bytes > limit) {
            String size = limit < 1 << 20 ? (limit >> 10) + " KiB" : (limit >> 20) + " MiB";
            throw new BadInputException(source, "is larger than the limit of " + size);
        }
    }

    public static BadInputException cannotRead(String source, IOException fault) {
        if (fault instanceof NoSuchFileException) {
            return new BadInputException(source, "no such file");
        }
        String reason = fault instanceof AccessDeniedException ? "permission denied" : fault.getMessage();
        return new BadInputException(source, "cannot be read: " + (reason == null ? "it ends too soon" : reason));
    }

    public static String text(Path file) {
        return text(bytes(file, MAX_TEXT_BYTES));
    }

    /** The bytes as {@linkplain Text#tidy tidy} text. */
    public static String text(byte[] bytes) {
        return Text.tidy(Text.decode(bytes));
    }

    /** A piece of a user's file, short enough for a message. */
    public static String quote(String text) {
        return "\"" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "\"";
    }
}
