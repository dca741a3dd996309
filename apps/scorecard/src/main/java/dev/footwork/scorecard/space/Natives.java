package dev.footwork.scorecard.space;

import dev.footwork.core.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Loads a peer's native library out of its jar. */
final class Natives {
    private Natives() {}

    static boolean fitThisMachine() {
        return System.getProperty("os.name", "").equals("Linux")
                && System.getProperty("os.arch", "").equals("amd64");
    }

    static void load(String resource) {
        try (InputStream in = Natives.class.getResourceAsStream("/" + resource)) {
            if (in == null) {
                throw new BadInputException(resource, "is in none of the scorecard's jars");
            }
            Path copy = Files.createTempFile("footwork-peer", ".so");
            try {
                Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
                System.load(copy.toString());
            } finally {
                Files.delete(copy);
            }
        } catch (IOException | UnsatisfiedLinkError e) {
            throw new BadInputException(resource, "cannot be loaded: " + e.getMessage());
        }
    }
}
