package dev.footwork.tilemaps;

import dev.footwork.core.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Opens a level and the files that it names, each once, and only ever from the level's own file system. */
final class Documents {
    private static final int MAX_BYTES = 32 << 20;
    private static final Pattern REMOTE = Pattern.compile("^([A-Za-z][A-Za-z0-9+.-]+:|//)");

    final Budget budget;

    private final Trees trees;
    private final Map<Path, Node> opened = new LinkedHashMap<>();

    /** Where the level lies, which may be a jar; null if it was given as text. */
    private final @Nullable FileSystem home;

    Documents(String level, @Nullable FileSystem home) {
        this.home = home;
        budget = new Budget(level);
        trees = new Trees(budget);
    }

    List<Path> files() {
        return List.copyOf(opened.keySet());
    }

    /** XML or JSON, whatever the file is called. */
    Node open(Path file) {
        return opened.computeIfAbsent(file, unused -> parse(file.toString(), textOf(file)));
    }

    /** The file that a field names, relative to the file that holds the field. */
    Node follow(Node from, String key) {
        String name = from.text(key).replace('\\', '/');
        if (REMOTE.matcher(name).find()) {
            throw from.fault("it refers to " + name + ", and only local files are read");
        }
        if (home == null) {
            throw from.fault("it needs the file " + name + ", but is not a file itself; embed that in it");
        }
        try {
            Path file = home.getPath(from.file()).resolveSibling(name);
            if (!Files.isRegularFile(file)) {
                throw from.fault("it needs the file " + name + ", which is not at " + file);
            }
            return open(file);
        } catch (InvalidPathException e) {
            throw from.fault("it refers to " + name + ", which is not a file name");
        }
    }

    Node parse(String source, String whole) {
        String text = whole.startsWith("\uFEFF") ? whole.substring(1) : whole;
        String start = text.stripLeading();
        if (start.startsWith("<")) {
            return new Node(source, "", TiledXml.toJson(source, start, trees));
        }
        if (!start.startsWith("{")) {
            throw new BadInputException(
                    source,
                    start.isEmpty() ? "is empty" : "is neither XML nor a JSON object, so not a Tiled or LDtk file");
        }
        return new Node(source, "", LevelJson.parse(source, text, trees));
    }

    private String textOf(Path file) {
        byte[] bytes = read(file);
        budget.requireRoomFor(3L * bytes.length);
        return decode(bytes);
    }

    private static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadInputException(file.toString(), "is larger than the limit of 32 MiB");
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
        return new String(bytes, isUtf8(bytes) ? StandardCharsets.UTF_8 : Charset.forName("windows-1252"));
    }

    private static boolean isUtf8(byte[] bytes) {
        try (var in = new InputStreamReader(new ByteArrayInputStream(bytes), StandardCharsets.UTF_8.newDecoder())) {
            in.transferTo(Writer.nullWriter());
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
