package dev.footwork.brushes.io;

import dev.footwork.core.BadInputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Optional;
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

    private static byte[] bytes(Path file, int limit) {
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
        var in = new BufferedInputStream(open(file));
        byte[] start = peek(in);
        Charset charset = wideCharset(start).orElse(StandardCharsets.UTF_8);
        var text = new PushbackReader(new InputStreamReader(in, charset)) {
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
        if (first >= 0 && first != '\uFEFF') {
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
            return startsWith(start, 0x1F, 0x8B) ? new GZIPInputStream(in) : in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    private static byte[] peek(BufferedInputStream in) throws IOException {
        try {
            in.mark(4);
            byte[] start = in.readNBytes(4);
            in.reset();
            return start;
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
            throw new BadInputException(source, "is larger than the limit of " + (limit >> 20) + " MiB");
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

    /** Decodes UTF-8, UTF-16 or, failing those, Latin-1. Every line then ends in a line feed. */
    public static String text(byte[] bytes) {
        String text = decode(bytes).replace("\r\n", "\n").replace('\r', '\n').replace('\u00A0', ' ');
        int start = text.startsWith("\uFEFF") ? 1 : 0;
        int end = text.length();
        while (end > start && (text.charAt(end - 1) == 0 || text.charAt(end - 1) == 0x1A)) {
            end--; // C strings and DOS files carry an end mark.
        }
        return text.substring(start, end);
    }

    private static Optional<Charset> wideCharset(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE) || (bytes.length > 3 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0)) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        return startsWith(bytes, 0xFE, 0xFF) ? Optional.of(StandardCharsets.UTF_16BE) : Optional.empty();
    }

    private static String decode(byte[] bytes) {
        Optional<Charset> wide = wideCharset(bytes);
        if (wide.isPresent()) {
            return new String(bytes, wide.get());
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.indexOf('\uFFFD') < 0 ? text : new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static boolean startsWith(byte[] bytes, int first, int second) {
        return bytes.length >= 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
    }

    /** A piece of a user's file, short enough for a message. */
    public static String quote(String text) {
        return "\"" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "\"";
    }
}
