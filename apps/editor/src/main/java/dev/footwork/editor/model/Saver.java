package dev.footwork.editor.model;

import dev.footwork.cli.doom.DemoFile;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.load.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the edited demo, and never over a file without leave. */
public final class Saver {
    /** Asks the user a question that has yes or no for an answer. */
    @FunctionalInterface
    public interface Consent {
        boolean given(String question);
    }

    private final Session session;
    private final WorkFile work;
    private final @Nullable Path demoFile;
    private @Nullable Path target;
    private @Nullable Path lastWritten;
    private byte[] saved;

    /**
     * @param demoFile the file that was opened, if the demo came from one
     * @param target where to save, if the user has said so already
     */
    public Saver(Session session, WorkFile work, @Nullable Path demoFile, @Nullable Path target) {
        this.session = session;
        this.work = work;
        this.demoFile = demoFile;
        this.target = target;
        saved = asSaved(session.opened().demo()).toBytes();
    }

    public Optional<Path> target() {
        return Optional.ofNullable(target);
    }

    /** A name to offer: the target, or one beside the opened demo. */
    public Path suggestion() {
        if (target != null) {
            return target;
        }
        Path beside = demoFile == null ? Path.of("demo") : demoFile;
        return beside.toAbsolutePath()
                .resolveSibling(String.valueOf(beside.getFileName()).replaceFirst("\\.\\w+$", "") + "-edit.lmp");
    }

    /** Whether the edited demo is the one last saved, or the opened one if none has been. */
    public boolean isSaved() {
        return Arrays.equals(saved, asSaved(session.demo()).toBytes());
    }

    /**
     * Saves, after asking if that replaces a file that this saver did not just write.
     *
     * @return whether it was written
     * @throws dev.footwork.core.BadInputException if the file cannot be written, or is a WAD or patch of the run
     */
    public boolean saveTo(Path path, Consent consent) {
        // A zip or a list of inputs holds more than a demo, or something else: only a .lmp may give way to one.
        boolean isOriginal = demoFile != null
                && demoFile.toString().toLowerCase(Locale.ROOT).endsWith(".lmp")
                && isSame(path, demoFile);
        List<Path> untouchable = new ArrayList<>(session.opened().inputs());
        untouchable.add(work.path());
        DemoFile file = DemoFile.of(path, isOriginal ? List.of() : untouchable);
        if (Files.exists(path) && !path.equals(lastWritten)) {
            String what = isOriginal ? " is the demo that you opened." : " exists.";
            if (!consent.given(path.getFileName() + what + " Replace it?")) {
                return false;
            }
        }
        Demo demo = asSaved(session.demo());
        file.write(demo);
        saved = demo.toBytes();
        target = path;
        lastWritten = path;
        if (isOriginal) {
            work.openedIsNow(demo);
        }
        return true;
    }

    private Demo asSaved(Demo demo) {
        return Run.of(session.opened()).withFilesNamed(demo);
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }
}
