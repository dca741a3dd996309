package dev.footwork.playground.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Notices that files have changed. It polls, which works on every file system and through an editor's renaming. */
final class Watcher {
    private static final double POLL_SECONDS = 0.3;

    private final List<Path> files;
    private List<String> loaded;
    private List<String> lastSeen;
    private double waited;

    Watcher(List<Path> files) {
        this.files = files;
        loaded = stamps();
        lastSeen = loaded;
    }

    /** True once for each change, when the files have stayed the same for one poll: the writer may be slow. */
    boolean hasChanged(double secondsPassed) {
        waited += secondsPassed;
        if (waited < POLL_SECONDS) {
            return false;
        }
        waited = 0;
        List<String> now = stamps();
        boolean settled = now.equals(lastSeen) && !now.equals(loaded);
        lastSeen = now;
        if (settled) {
            loaded = now;
        }
        return settled;
    }

    private List<String> stamps() {
        return files.stream().map(Watcher::stampOf).toList();
    }

    private static String stampOf(Path file) {
        try {
            return Files.getLastModifiedTime(file) + " " + Files.size(file);
        } catch (IOException gone) {
            return "";
        }
    }
}
