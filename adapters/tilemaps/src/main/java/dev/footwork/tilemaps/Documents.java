package dev.footwork.tilemaps;

import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import dev.footwork.files.Text;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens a level and the files that it names, each once, and only ever from the level's own file system. */
final class Documents {
    private static final int MAX_BYTES = 32 << 20;
    private static final Pattern REMOTE = Pattern.compile("^([A-Za-z][A-Za-z0-9+.-]+:|//)");

    final Budget budget;

    private final Trees trees;
    private final Map<Path, Node> opened = new LinkedHashMap<>();
    private final Set<Path> named = new LinkedHashSet<>();

    /** Where the level lies, which may be a jar; null if it was given as text. */
    private final @Nullable FileSystem home;

    Documents(String level, @Nullable FileSystem home) {
        this.home = home;
        budget = new Budget(level);
        trees = new Trees(budget);
    }

    /** Those that were opened, and then the others that they name. */
    List<Path> files() {
        return Stream.concat(opened.keySet().stream(), named.stream())
                .distinct()
                .toList();
    }

    /** XML or JSON, whatever the file is called. */
    Node open(Path file) {
        return opened.computeIfAbsent(file, unused -> {
            Node root = parse(file.toString(), textOf(file));
            for (String name : trees.takeFileNames()) {
                noteNamed(file, name);
                if (root.has("layerInstances")) { // Its names are relative to its project, which is one folder up.
                    noteNamed(file, "../" + name);
                }
            }
            return root;
        });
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
        String text = Text.withoutMark(whole);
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

    private void noteNamed(Path holder, String text) {
        String name = text.replace('\\', '/');
        try {
            Path file = holder.resolveSibling(name);
            if (!REMOTE.matcher(name).find() && Files.isRegularFile(file)) {
                named.add(file);
            }
        } catch (InvalidPathException e) {
            // It only looked like a file's name.
        }
    }

    private String textOf(Path file) {
        byte[] bytes = InputFile.bytes(file, MAX_BYTES);
        budget.requireRoomFor(3L * bytes.length);
        return Text.decode(bytes);
    }
}
