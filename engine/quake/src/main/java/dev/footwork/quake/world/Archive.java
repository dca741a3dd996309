package dev.footwork.quake.world;

import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The levels inside a pak or a pk3. Only the directory and the chosen level are read, so the file may be huge. */
final class Archive {
    private static final int PAK_ENTRY_BYTES = 64;
    private static final int PAK_NAME_BYTES = 56;
    private static final int NAMES_IN_A_MESSAGE = 60;

    @FunctionalInterface
    private interface Entry {
        byte[] read() throws IOException;
    }

    private final Path file;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    Archive(Path file) {
        this.file = file;
        try {
            if (magicOf(file).equals("PACK")) {
                listPak();
            } else {
                listZip();
            }
        } catch (IOException e) {
            throw InputFile.cannotRead(file.toString(), e);
        }
    }

    static boolean isArchive(Path file) {
        try {
            return Files.isRegularFile(file)
                    && List.of("PACK", "PK\3\4", "PK\5\6").contains(magicOf(file));
        } catch (IOException e) {
            throw InputFile.cannotRead(file.toString(), e);
        }
    }

    /** The compiled levels, by their short names. */
    List<String> levelNames() {
        return entries.keySet().stream()
                .filter(path -> path.endsWith(".bsp"))
                .map(Archive::shortName)
                .sorted()
                .toList();
    }

    /** The path of the level with this path, file name or short name, or of the only level if the name is empty. */
    String find(String name) {
        List<String> levels = levelNames();
        if (levels.isEmpty() && name.isEmpty()) {
            throw new BadInputException(file.toString(), "holds no compiled level");
        }
        String wanted = name.isEmpty() && levels.size() == 1 ? levels.get(0) : normal(name);
        List<String> candidates = List.of(wanted, "maps/" + wanted + ".bsp", wanted + ".bsp");
        for (String candidate : candidates) {
            if (entries.containsKey(candidate)) {
                return candidate;
            }
        }
        for (String candidate : candidates) {
            for (String path : entries.keySet()) {
                if (path.endsWith("/" + candidate)) {
                    return path;
                }
            }
        }
        String problem = name.isEmpty() ? "holds several levels, so name one" : "has no level " + InputFile.quote(name);
        String some = String.join(" ", levels.subList(0, Math.min(levels.size(), NAMES_IN_A_MESSAGE)));
        throw new BadInputException(
                file.toString(), problem + "; it has: " + some + (levels.size() > NAMES_IN_A_MESSAGE ? " ..." : ""));
    }

    byte[] read(String path) {
        try {
            return entries.getOrDefault(path, () -> new byte[0]).read();
        } catch (IOException e) {
            throw InputFile.cannotRead(file + ", " + path, e);
        }
    }

    private static String magicOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(4), StandardCharsets.ISO_8859_1);
        }
    }

    private static String normal(String path) {
        return path.replace('\\', '/').toLowerCase(Locale.ROOT);
    }

    private static String shortName(String path) {
        return path.substring(path.startsWith("maps/") ? "maps/".length() : 0, path.length() - ".bsp".length());
    }

    private void add(String name, Entry entry) {
        String path = normal(name);
        if ((path.endsWith(".bsp") || path.endsWith(".map")) && !path.startsWith("__macosx/")) {
            entries.putIfAbsent(path, entry);
        }
    }

    private void listPak() throws IOException {
        ByteBuffer header = ByteBuffer.wrap(slice(0, 12)).order(ByteOrder.LITTLE_ENDIAN);
        byte[] bytes = slice(header.getInt(4), header.getInt(8));
        ByteBuffer directory = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at + PAK_ENTRY_BYTES <= directory.limit(); at += PAK_ENTRY_BYTES) {
            String name = new String(bytes, at, PAK_NAME_BYTES, StandardCharsets.ISO_8859_1) + '\0';
            int offset = directory.getInt(at + PAK_NAME_BYTES);
            int length = directory.getInt(at + PAK_NAME_BYTES + Integer.BYTES);
            add(name.substring(0, name.indexOf(0)), () -> slice(offset, length));
        }
    }

    private byte[] slice(int offset, int length) throws IOException {
        try (var in = new RandomAccessFile(onDisk(file), "r")) {
            if (offset < 0 || length < 0 || (long) offset + length > in.length()) {
                throw new BadInputException(
                        file.toString(), "its directory points outside the file, which may be cut short");
            }
            InputFile.checkSize(file.toString(), length);
            byte[] bytes = new byte[length];
            in.seek(offset);
            in.readFully(bytes);
            return bytes;
        }
    }

    private void listZip() throws IOException {
        try (ZipFile zip = openZip()) {
            zip.stream().map(ZipEntry::getName).forEach(name -> add(name, () -> unzip(name)));
        } catch (IllegalArgumentException malformedName) {
            throw new IOException(malformedName.getMessage(), malformedName);
        }
    }

    private byte[] unzip(String name) throws IOException {
        try (ZipFile zip = openZip()) {
            return InputFile.bytes(file + ", " + name, zip.getInputStream(zip.getEntry(name)));
        }
    }

    /** Old archives hold names in any code page, and Latin-1 refuses none of them. */
    private ZipFile openZip() throws IOException {
        return new ZipFile(onDisk(file), StandardCharsets.ISO_8859_1);
    }

    private static File onDisk(Path file) throws IOException {
        if (!file.getFileSystem().equals(FileSystems.getDefault())) {
            throw new IOException("an archive must lie on the disk, not inside another");
        }
        return file.toFile();
    }
}
