package dev.footwork.brushes.io;

import dev.footwork.core.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;

/** Reads a whole file, gzipped or not, and turns every failure into one line. */
public final class InputFile {
    /** The largest file, after unpacking. */
    public static final int MAX_BYTES = 128 << 20;

    private InputFile() {}

    /** The end of the name in lower case, ignoring {@code .gz}: {@code map} for {@code Start.MAP.gz}. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        String plain = name.endsWith(".gz") ? name.substring(0, name.length() - ".gz".length()) : name;
        return plain.contains(".") ? plain.substring(plain.lastIndexOf('.') + 1) : "";
    }

    public static byte[] bytes(Path file) {
        String source = file.toString();
        if (Files.isDirectory(file)) {
            throw new BadInputException(source, "is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            checkSize(source, Files.isRegularFile(file) ? Files.size(file) : 0);
            byte[] bytes = bytes(source, in);
            boolean gzipped = startsWith(bytes, 0x1F, 0x8B);
            return gzipped ? bytes(source, new GZIPInputStream(new ByteArrayInputStream(bytes))) : bytes;
        } catch (IOException e) {
            throw cannotRead(source, e);
        }
    }

    public static byte[] bytes(String source, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        checkSize(source, bytes.length);
        return bytes;
    }

    public static void checkSize(String source, long bytes) {
        if (bytes > MAX_BYTES) {
            throw new BadInputException(source, "is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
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
        return text(bytes(file));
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

    private static String decode(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE) || (bytes.length > 3 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0)) {
            return new String(bytes, StandardCharsets.UTF_16LE);
        }
        if (startsWith(bytes, 0xFE, 0xFF)) {
            return new String(bytes, StandardCharsets.UTF_16BE);
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, StandardCharsets.ISO_8859_1);
        }
    }

    private static boolean startsWith(byte[] bytes, int first, int second) {
        return bytes.length >= 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
    }

    /** A piece of a user's file, short enough for a message. */
    public static String quote(String text) {
        return "\"" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "\"";
    }
}
