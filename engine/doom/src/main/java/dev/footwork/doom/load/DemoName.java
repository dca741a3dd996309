package dev.footwork.doom.load;

import dev.footwork.core.BadInputException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The ways to name a demo: {@code FILE}, {@code FILE.zip:ENTRY} and {@code lump:NAME}. */
public final class DemoName {
    private static final String LUMP = "lump:";
    private static final String ZIP = ".zip:";

    private DemoName() {}

    /** The file that holds the demo; none for a lump. */
    public static Optional<Path> fileOf(String name) {
        if (name.startsWith(LUMP)) {
            return Optional.empty();
        }
        int colon = colonOf(name);
        return Optional.of(path(colon < 0 ? name : name.substring(0, colon)));
    }

    /** The lump or the zip's entry; empty if none is named. */
    public static String partOf(String name) {
        if (name.startsWith(LUMP)) {
            return name.substring(LUMP.length());
        }
        int colon = colonOf(name);
        return colon < 0 ? "" : name.substring(colon + 1);
    }

    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException(name, "is not a file name that this system can open");
        }
    }

    private static int colonOf(String name) {
        int at = name.toLowerCase(Locale.ROOT).lastIndexOf(ZIP);
        return at < 0 ? -1 : at + ZIP.length() - 1;
    }
}
