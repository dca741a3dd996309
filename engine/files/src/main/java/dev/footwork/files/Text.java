package dev.footwork.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;

/** Text, however an editor saved it. */
public final class Text {
    static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final char DOS_END_MARK = '\u001A';
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    /** CR CR LF is what a DOS file becomes when it is converted twice. */
    private static final Pattern LINE_END = Pattern.compile("\r\r?\n|\r");

    private Text() {}

    /** Decodes UTF-16, UTF-8 or, failing those, Windows-1252, and drops a byte-order mark. */
    public static String decode(byte[] bytes) {
        Charset charset = wideCharset(bytes).orElseGet(() -> isUtf8(bytes) ? StandardCharsets.UTF_8 : WINDOWS);
        return withoutMark(new String(bytes, charset));
    }

    public static String withoutMark(String text) {
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
    }

    /** The text with line feeds alone as line ends, plain spaces, and without the marks that editors put round it. */
    public static String tidy(String text) {
        String plain = LINE_END.matcher(text).replaceAll("\n").replace('\u00A0', ' ');
        int end = plain.length();
        while (end > 0 && (plain.charAt(end - 1) == 0 || plain.charAt(end - 1) == DOS_END_MARK)) {
            end--;
        }
        // Files that were joined have a mark in the middle.
        return plain.substring(0, end).replace(String.valueOf(BYTE_ORDER_MARK), "");
    }

    /** Streams UTF-16 or UTF-8, with its mark if it has one. */
    static InputStreamReader reader(InputStream source) throws IOException {
        var in = new BufferedInputStream(source);
        in.mark(4);
        byte[] start = in.readNBytes(4);
        in.reset();
        return new InputStreamReader(in, wideCharset(start).orElse(StandardCharsets.UTF_8));
    }

    private static Optional<Charset> wideCharset(byte[] bytes) {
        if (startsWith(bytes, 0xFF, 0xFE) || (bytes.length > 3 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0)) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        return startsWith(bytes, 0xFE, 0xFF) ? Optional.of(StandardCharsets.UTF_16BE) : Optional.empty();
    }

    /** Decodes in pieces, so that a large file is not held as text twice. */
    private static boolean isUtf8(byte[] bytes) {
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer piece = CharBuffer.allocate(4096);
        CoderResult result;
        do {
            result = decoder.decode(in, piece.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }

    static boolean startsWith(byte[] bytes, int first, int second) {
        return bytes.length >= 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
    }
}
