package dev.footwork.doom.wad;

import dev.footwork.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The zips in which maps and demos are published. */
public final class Zip {
    /** Entries that do not say they are UTF-8 come from DOS. */
    private static final Charset DOS = Charset.forName("IBM437");

    private static final int MOST_UNPACKED_BYTES = 128 << 20;
    private static final Pattern UNKNOWN_METHOD = Pattern.compile("compression method: (\\d+)");
    private static final Map<String, String> METHODS =
            Map.of("1", "shrink", "6", "implode", "9", "Deflate64", "12", "bzip2", "14", "LZMA", "93", "Zstandard");

    private Zip() {}

    /** Whether a file says that it is a zip. */
    public static boolean isZip(Lump file) {
        return file.startsWith("PK\3\4") || file.startsWith("PK\5\6") || file.startsWith("PK00PK");
    }

    /**
     * The entries whose names end in one of {@code endings}, given in lower case. As in dsda-doom, folders are dropped
     * and the names sorted without regard to case.
     *
     * @throws BadInputException if the zip is broken, or those entries hold more than 128 MiB
     */
    public static List<Lump> unpack(Path path, String... endings) {
        try (var zip = new ZipFile(path.toFile(), DOS)) {
            List<? extends ZipEntry> wanted =
                    zip.stream().filter(entry -> isWanted(entry, endings)).toList();
            if (wanted.stream().mapToDouble(ZipEntry::getSize).sum() > MOST_UNPACKED_BYTES) {
                throw new BadInputException(path.toString(), "unpacks to more than 128 MiB; unpack it first");
            }
            List<Lump> entries = new ArrayList<>();
            for (ZipEntry entry : wanted) {
                String name = withoutFolders(entry);
                String source = path + ":" + name;
                entries.add(new Lump(name, source, ByteBuffer.wrap(content(zip, entry, source))));
            }
            entries.sort(Comparator.comparing(Lump::name, String.CASE_INSENSITIVE_ORDER));
            return entries;
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException(path.toString(), explain(String.valueOf(e.getMessage())));
        }
    }

    private static byte[] content(ZipFile zip, ZipEntry entry, String source) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes((int) entry.getSize());
            var checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc()) {
                throw new BadInputException(source, "is damaged: its checksum in the zip does not hold");
            }
            return bytes;
        }
    }

    private static boolean isWanted(ZipEntry entry, String[] endings) {
        String name = withoutFolders(entry).toLowerCase(Locale.ROOT);
        boolean addedByMacOs = name.startsWith("._");
        return !addedByMacOs && Arrays.stream(endings).anyMatch(name::endsWith);
    }

    private static String withoutFolders(ZipEntry entry) {
        String name = entry.getName().replace('\\', '/');
        return name.substring(name.lastIndexOf('/') + 1);
    }

    private static String explain(String fault) {
        Matcher method = UNKNOWN_METHOD.matcher(fault);
        if (method.find()) {
            String name = METHODS.getOrDefault(method.group(1), "number " + method.group(1));
            return "is packed with the zip method " + name + "; unpack it first";
        }
        return "cannot be read as a zip: " + fault;
    }
}
