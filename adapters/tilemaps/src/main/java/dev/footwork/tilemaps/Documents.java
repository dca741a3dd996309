package dev.footwork.tilemaps;

import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.footwork.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens a level and the files that it names, each once, and only ever from the local disk. */
final class Documents {
    private static final int MAX_BYTES = 64 << 20;
    private static final Pattern REMOTE = Pattern.compile("^([A-Za-z][A-Za-z0-9+.-]+:|//)");
    private static final Pattern JSON_PLACE = Pattern.compile("line \\d+ column \\d+");

    private final Map<Path, Node> opened = new LinkedHashMap<>();

    List<Path> files() {
        return List.copyOf(opened.keySet());
    }

    /** XML or JSON, whatever the file is called. */
    Node open(Path file) {
        return opened.computeIfAbsent(file, Documents::parse);
    }

    /** The file that a field names, relative to the file that holds the field. */
    Node follow(Node from, String key) {
        String name = from.text(key).replace('\\', '/');
        if (REMOTE.matcher(name).find()) {
            throw from.fault("it refers to " + name + ", and only local files are read");
        }
        try {
            Path file = from.file().resolveSibling(name);
            if (!Files.isRegularFile(file)) {
                throw from.fault("it needs the file " + name + ", which is not at " + file);
            }
            return open(file);
        } catch (InvalidPathException e) {
            throw from.fault("it refers to " + name + ", which is not a file name");
        }
    }

    private static Node parse(Path file) {
        String text = decode(read(file));
        String source = file.toString();
        String start = text.stripLeading();
        if (start.startsWith("<")) {
            return new Node(file, "", TiledXml.toJson(source, start));
        }
        if (!start.startsWith("{")) {
            throw new BadInputException(
                    source,
                    start.isEmpty() ? "is empty" : "is neither XML nor a JSON object, so not a Tiled or LDtk file");
        }
        try {
            return new Node(file, "", JsonParser.parseString(text).getAsJsonObject());
        } catch (JsonParseException e) {
            Matcher place = JSON_PLACE.matcher(String.valueOf(e.getMessage()));
            throw new BadInputException(
                    source, place.find() ? place.group() : "its end", "not valid JSON: it is damaged or cut short");
        }
    }

    private static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadInputException(file.toString(), "is larger than the limit of 64 MiB");
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw new BadInputException(file.toString(), "no such file");
        } catch (AccessDeniedException e) {
            throw new BadInputException(file.toString(), "cannot be read: permission denied");
        } catch (IOException e) {
            throw new BadInputException(file.toString(), "cannot be read: " + e.getMessage());
        }
    }

    /** The editors write UTF-8, but a file that has been through a text editor may be UTF-16 or Windows-1252. */
    private static String decode(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] & 0xFE) == 0xFE && (bytes[0] ^ bytes[1]) == 1) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
