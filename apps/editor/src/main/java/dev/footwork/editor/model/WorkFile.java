package dev.footwork.editor.model;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import dev.footwork.cli.OutputFile;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.demo.Demo;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The file beside a demo that holds the work on it: branches, markers and trackers. It is rewritten after every change,
 * so it also outlives a crash. docs/doom-editor.md gives its format.
 */
public final class WorkFile {
    private static final String FORMAT = "footwork-editor";
    private static final int VERSION = 1;
    private static final long MOST_BYTES = 48 << 20;
    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private record Heading(@Nullable String format, int version) {}

    /** @param opened the hash of the demo that the work began from */
    private record Content(
            String format,
            int version,
            String opened,
            int branch,
            int rival,
            int player,
            List<Subject> trackers,
            List<StoredBranch> branches) {}

    private record StoredBranch(String name, int tic, List<Marker> markers, String demo) {}

    private final Session session;
    private Path path;
    private String opened;
    private long keptRevision;
    private String keptStamp;

    public WorkFile(Path path, Session session) {
        this.path = path;
        this.session = session;
        opened = hash(session.opened().demo());
        keptRevision = session.revision();
        keptStamp = stamp(path);
    }

    public Path path() {
        return path;
    }

    /**
     * Takes up the work in the file, if there is one, in a session that has just been opened.
     *
     * @return what to tell the user
     * @throws BadInputException if the file cannot be used; it is left as it is
     */
    public Optional<String> resume() {
        if (!Files.exists(path)) {
            return Optional.empty();
        }
        Content content = read();
        Branch fresh = session.branch();
        boolean demoIsTheSame = content.opened().equals(opened);
        session.rename(fresh, "new on disk");
        List<Branch> branches = content.branches().stream()
                .map(stored -> session.addBranch(stored.name(), draftOf(stored)))
                .toList();
        content.trackers().stream().distinct().forEach(session::toggleTracker);
        if (demoIsTheSame) {
            goBackToWork(content, branches);
            session.remove(fresh);
        }
        keptRevision = session.revision();
        return Optional.of(
                demoIsTheSame
                        ? "Took up the work kept in " + path.getFileName()
                        : "The demo has changed on disk; the earlier work is under Branches");
    }

    /** Whether the session has changes that the file lacks. */
    public boolean isBehind() {
        return keptRevision != session.revision();
    }

    /** Whether there is a file, whose cursor is worth bringing up to date on leaving. */
    public boolean exists() {
        return !keptStamp.isEmpty();
    }

    /**
     * Writes the file. If another editor has written it meanwhile, this one goes on under another name.
     *
     * @throws BadInputException if it cannot be written
     */
    public void keep() {
        Path shared = path;
        for (int number = 2; Files.exists(path) && !stamp(path).equals(keptStamp); number++) {
            path = shared.resolveSibling(shared.getFileName() + "." + number);
        }
        byte[] bytes = (GSON.toJson(content()) + "\n").getBytes(StandardCharsets.UTF_8);
        if (bytes.length > MOST_BYTES) {
            throw new BadInputException(path.toString(), "would pass its limit of 48 MB; delete a branch");
        }
        OutputFile.of(path, session.opened().inputs()).write(bytes);
        keptStamp = stamp(path);
        keptRevision = session.revision();
    }

    /** Notes that the user has saved over the opened demo, so that the next start does not take it for a stranger's. */
    public void openedIsNow(Demo demo) {
        opened = hash(demo);
        keptRevision = -1;
    }

    private void goBackToWork(Content content, List<Branch> branches) {
        try {
            session.switchTo(branches.get(content.branch()));

            if (content.rival() >= 0) {
                session.compareWith(branches.get(content.rival()));
            }
            while (session.demo().hasPlayer(content.player() - 1) && session.slot() != content.player() - 1) {
                session.nextPlayer();
            }
        } catch (BadInputException e) {
            throw refusal("holds a branch that cannot be played (" + e.getMessage() + ")");
        }
    }

    private Content content() {
        List<Branch> branches = session.branches();
        return new Content(
                FORMAT,
                VERSION,
                opened,
                branches.indexOf(session.branch()),
                branches.indexOf(session.rival()),
                session.slot() + 1,
                session.trackers(),
                branches.stream()
                        .map(branch -> new StoredBranch(
                                branch.name(),
                                branch.draft.selection().cursor(),
                                branch.draft.markers(),
                                Base64.getEncoder().encodeToString(branch.demo().toBytes())))
                        .toList());
    }

    private Content read() {
        try {
            if (!Files.isRegularFile(path) || Files.size(path) > MOST_BYTES) {
                throw refusal("is not a file of at most 48 MB");
            }
            String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
            Heading heading = GSON.fromJson(text, Heading.class);
            if (heading == null || !FORMAT.equals(heading.format())) {
                throw refusal("is not a work file of the editor");
            }
            if (heading.version() != VERSION) {
                throw refusal("has version " + heading.version() + ", and this footwork reads version " + VERSION);
            }
            Content content = GSON.fromJson(text, Content.class);
            if (!isWhole(content)) {
                throw refusal("is damaged: a part is missing");
            }
            return content;
        } catch (IOException e) {
            throw refusal("cannot be read: " + e.getMessage());
        } catch (JsonParseException e) {
            throw refusal("is damaged: it is not the JSON that the editor writes");
        }
    }

    /** Gson leaves null whatever the text lacks. */
    private static boolean isWhole(Content content) {
        return content.opened() != null
                && all(content.trackers(), subject -> subject.map() != null && subject.kind() != null)
                && all(
                        content.branches(),
                        branch -> branch.name() != null
                                && branch.demo() != null
                                && all(branch.markers(), marker -> marker.name() != null))
                && content.branch() >= 0
                && content.branch() != content.rival()
                && Math.max(content.branch(), content.rival())
                        < content.branches().size();
    }

    private static <T> boolean all(@Nullable List<T> items, Predicate<T> isWhole) {
        return items != null && items.stream().allMatch(item -> item != null && isWhole.test(item));
    }

    private Draft draftOf(StoredBranch stored) {
        try {
            Demo demo = Demo.read("its demo", Base64.getDecoder().decode(stored.demo()), warning -> {});
            return new Draft(demo, stored.markers(), Selection.of(stored.tic()));
        } catch (BadInputException | IllegalArgumentException e) {
            throw refusal("is damaged: the branch \"" + Printable.of(stored.name()) + "\" holds no demo");
        }
    }

    private BadInputException refusal(String cause) {
        return new BadInputException(path.toString(), cause + "; move it away, or name another with --work");
    }

    private static String hash(Demo demo) {
        var sum = new CRC32();
        sum.update(demo.toBytes());
        return Long.toHexString(sum.getValue());
    }

    /** Tells one writing of a file from another; empty if there is no file. */
    private static String stamp(Path file) {
        try {
            return Files.getLastModifiedTime(file) + " " + Files.size(file);
        } catch (IOException e) {
            return "";
        }
    }
}
