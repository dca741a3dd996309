package dev.footwork.cli;

import dev.footwork.core.BadInputException;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Collection;
import java.util.Set;

/** A file that a command will write: checked before the work starts, and then written whole or not at all. */
public final class OutputFile {
    /** Produces the content of a file. */
    @FunctionalInterface
    public interface Content<T> {
        void writeTo(T out) throws IOException;
    }

    private final Path path;

    private OutputFile(Path path) {
        this.path = path;
    }

    /** Refuses a path that cannot be written or that is one of the command's {@code inputs}. */
    public static OutputFile of(Path path, Collection<Path> inputs) {
        Path folder = path.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(path)) {
            throw new BadInputException(path.toString(), "is a folder; name a file to write");
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInputException(path.toString(), "its folder does not exist");
        }
        var file = new OutputFile(path);
        for (Path input : inputs) {
            if (file.isSameAs(input)) {
                throw new BadInputException(path.toString(), "is an input of this command; write to another file");
            }
        }
        return file;
    }

    public Path path() {
        return path;
    }

    public void write(byte[] bytes) {
        write(out -> out.write(bytes));
    }

    /** Writes beside the file and renames, so that a full disk or Ctrl-C leaves the old file as it was. */
    public void write(Content<OutputStream> content) {
        try {
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                writeStream(path, content); // A pipe or a device must not be replaced.
                return;
            }
            Path file = Files.exists(path) ? path.toRealPath() : path;
            Path part =
                    file.resolveSibling(".footwork-" + ProcessHandle.current().pid() + ".part");
            part.toFile().deleteOnExit();
            try {
                writeStream(part, content);
                flushToDisk(part);
                keepPermissions(file, part);
                Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(part);
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Writes UTF-8 text. */
    public void writeText(Content<Writer> content) {
        write(out -> {
            var text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
            content.writeTo(text);
            text.flush();
        });
    }

    private static void writeStream(Path file, Content<OutputStream> content) throws IOException {
        try (var out = new BufferedOutputStream(Files.newOutputStream(file))) {
            content.writeTo(out);
        }
    }

    /** Otherwise a power cut soon after the rename can leave an empty file in place of both versions. */
    private static void flushToDisk(Path file) throws IOException {
        try (var channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    private static void keepPermissions(Path old, Path replacement) throws IOException {
        if (Files.exists(old) && Files.getFileAttributeView(old, PosixFileAttributeView.class) != null) {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(old);
            // A FAT drive shows the same ones for every file, and may refuse to have them set.
            if (!permissions.equals(Files.getPosixFilePermissions(replacement))) {
                Files.setPosixFilePermissions(replacement, permissions);
            }
        }
    }

    private boolean isSameAs(Path other) {
        try {
            return Files.exists(path) && Files.exists(other) && Files.isSameFile(path, other);
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    private BadInputException cannotWrite(IOException e) {
        String reason = e instanceof AccessDeniedException ? "permission denied" : String.valueOf(e.getMessage());
        return new BadInputException(path.toString(), "cannot be written: " + reason);
    }
}
