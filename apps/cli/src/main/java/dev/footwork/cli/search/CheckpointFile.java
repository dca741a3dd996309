package dev.footwork.cli.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.footwork.cli.OutputFile;
import dev.footwork.core.BadInputException;
import dev.footwork.search.Checkpoint;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A checkpoint that lives in a file, and belongs to one command line and the content of its inputs. */
final class CheckpointFile {
    private static final long MOST_BYTES = 1L << 30;
    private static final byte[] MAGIC = "FWCP".getBytes(UTF_8);

    /** These change how a search runs or is shown, or name a file whose content counts instead. */
    private static final Set<String> BESIDE_THE_POINT = Set.of(
            "--threads",
            "--time",
            "--spark",
            "--checkpoint",
            "--checkpoint-every",
            "--json",
            "--watch",
            "--iwad",
            "--output",
            "--finds",
            "--plot");

    private CheckpointFile() {}

    static Checkpoint open(Path path, Duration interval, CommandSpec command, List<Path> inputs) {
        OutputFile file = OutputFile.of(path, inputs);
        try {
            var checkpoint = new Checkpoint(fingerprint(command, inputs), interval, file::write);
            if (Files.exists(path)) {
                if (!Files.isRegularFile(path) || Files.size(path) > MOST_BYTES || !beginsRight(path)) {
                    throw new BadInputException(path.toString(), "is not a footwork checkpoint");
                }
                checkpoint.resume(path.toString(), Files.readAllBytes(path));
            }
            return checkpoint;
        } catch (IOException e) {
            throw new BadInputException(path.toString(), "cannot be checked against the inputs: " + e.getMessage());
        }
    }

    /** Asked before a file is read whole, since that of a large reach can pass 100 MB. */
    private static boolean beginsRight(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
        }
    }

    private static byte[] fingerprint(CommandSpec command, List<Path> inputs) throws IOException {
        List<String> settings = new ArrayList<>();
        for (ArgSpec argument : command.commandLine().getParseResult().matchedArgs()) {
            String name = argument instanceof OptionSpec option ? option.longestName() : "";
            List<String> values = argument.originalStringValues().stream()
                    .filter(value -> !namesAnInput(value, inputs))
                    .toList();
            if (!BESIDE_THE_POINT.contains(name)) {
                settings.add(name + values);
            }
        }
        MessageDigest digest = sha256();
        digest.update((command.name() + settings.stream().sorted().toList()).getBytes(UTF_8));
        for (Path input : inputs) {
            try (InputStream in = Files.newInputStream(input)) {
                in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            }
        }
        return digest.digest();
    }

    /** Through {@link File}, which tidies separators as a path does but takes any text. */
    private static boolean namesAnInput(String value, List<Path> inputs) {
        return inputs.stream().map(Path::toFile).anyMatch(new File(value)::equals);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }
}
