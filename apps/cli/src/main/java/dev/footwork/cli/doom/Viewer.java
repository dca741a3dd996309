package dev.footwork.cli.doom;

import dev.footwork.cli.Warnings;
import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.LoadedRun;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Opens a run in dsda-doom. */
public final class Viewer {
    /** Two seconds, in which to see the run-up. */
    private static final int LEAD_IN = 70;

    private final Path program;

    private Viewer(Path program) {
        this.program = program;
    }

    /** Looks on the PATH, and where Debian puts games. */
    public static Viewer find() {
        String path = Objects.requireNonNullElse(System.getenv("PATH"), "") + File.pathSeparator + "/usr/games";
        return Stream.of(path.split(File.pathSeparator, -1))
                .filter(folder -> !folder.isEmpty())
                .flatMap(folder -> Stream.of(Path.of(folder, "dsda-doom"), Path.of(folder, "dsda-doom.exe")))
                .filter(Files::isExecutable)
                .findFirst()
                .map(Viewer::new)
                .orElseThrow(() -> new BadInputException("--watch", "dsda-doom is not on the PATH"));
    }

    /** Plays from just before a tic, and returns when the window closes. */
    public void show(LoadedRun run, int tic, PrintWriter err) {
        try {
            int status = new ProcessBuilder(commandLine(new RunFiles.Packed(run).unpack(), tic))
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start()
                    .waitFor();
            if (status != 0) {
                Warnings.print(err, "dsda-doom ended with status " + status);
            }
        } catch (IOException e) {
            throw new BadInputException("--watch", "dsda-doom cannot be started: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private List<String> commandLine(RunFiles run, int tic) {
        List<String> words =
                new ArrayList<>(List.of(program.toString(), "-iwad", run.iwad().toString()));
        addFiles(words, "-file", run.pwads());
        addFiles(words, "-deh", run.patches());
        words.addAll(List.of(
                "-complevel",
                Integer.toString(run.complevel()),
                "-playdemo",
                run.demo().toString()));
        if (tic > LEAD_IN) {
            words.addAll(List.of("-skiptic", Integer.toString(tic - LEAD_IN)));
        }
        return words;
    }

    private static void addFiles(List<String> words, String flag, List<Path> files) {
        if (!files.isEmpty()) {
            words.add(flag);
            files.forEach(file -> words.add(file.toString()));
        }
    }
}
