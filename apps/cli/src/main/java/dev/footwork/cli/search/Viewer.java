package dev.footwork.cli.search;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.wad.Lump;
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
final class Viewer {
    /** Two seconds, in which to see the run-up. */
    private static final int LEAD_IN = 70;

    private final Path program;

    private Viewer(Path program) {
        this.program = program;
    }

    /** Looks on the PATH, and where Debian puts games. */
    static Viewer find() {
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
    void show(LoadedRun run, int tic, PrintWriter err) {
        List<Path> written = new ArrayList<>();
        try {
            Path folder = Files.createTempDirectory("footwork-watch");
            written.add(folder);
            int status = new ProcessBuilder(commandLine(run, tic, folder, written))
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start()
                    .waitFor();
            if (status != 0) {
                err.println("footwork: warning: dsda-doom ended with status " + status);
            }
        } catch (IOException e) {
            throw new BadInputException("--watch", "dsda-doom cannot be started: " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            written.forEach(file -> file.toFile().deleteOnExit());
        }
    }

    /** It gets copies of just what was loaded, since some of that can have come out of a zip. */
    private List<String> commandLine(LoadedRun run, int tic, Path folder, List<Path> written) throws IOException {
        List<String> words = new ArrayList<>(
                List.of(program.toString(), "-iwad", run.inputs().get(0).toString()));
        List<Lump> files = run.loadedFiles();
        int wads = run.files().wads().size();
        for (int index = 1; index < files.size(); index++) {
            Path copy = folder.resolve(index + (index < wads ? ".wad" : ".deh"));
            written.add(Files.write(copy, files.get(index).bytes()));
            if (index == 1 || index == wads) {
                words.add(index < wads ? "-file" : "-deh");
            }
            words.add(copy.toString());
        }
        Path demo = folder.resolve("result.lmp");
        written.add(Files.write(demo, run.demo().withFooter(List.of()).toBytes()));
        words.addAll(List.of("-complevel", Integer.toString(run.setup().complevel()), "-playdemo", demo.toString()));
        if (tic > LEAD_IN) {
            words.addAll(List.of("-skiptic", Integer.toString(tic - LEAD_IN)));
        }
        return words;
    }
}
