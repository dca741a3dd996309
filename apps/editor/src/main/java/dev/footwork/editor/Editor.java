package dev.footwork.editor;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.doom.DemoFile;
import dev.footwork.cli.doom.GameOptions;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.load.DemoName;
import dev.footwork.doom.load.Run;
import dev.footwork.doom.wad.Lump;
import dev.footwork.editor.model.Saver;
import dev.footwork.editor.model.Selection;
import dev.footwork.editor.model.Session;
import dev.footwork.editor.model.WorkFile;
import dev.footwork.editor.window.EditorWindow;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code footwork play DEMO.lmp}: loads a Doom demo and opens it in the editor's window. */
@Command(
        description = "Opens a Doom demo in the editor. F1 there lists the keys.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {"%nExample:", "  footwork play run.lmp --iwad doom2.wad --tic 254 -o faster.lmp"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class Editor implements Callable<Integer> {
    private static final String WORK_ENDING = ".footwork";

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DEMO", arity = "0..1", description = GameOptions.DEMO_HELP)
    private @Nullable String demoName;

    @Option(names = "--edit", description = "Edits a DEMO that is no .lmp; without one, a new demo on --map.")
    private boolean edits;

    @Option(names = "--tic", paramLabel = "N", description = "Opens at this tic.")
    private @Nullable Integer tic;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.lmp",
            description = "Where Ctrl+S saves. Default: it asks.")
    private @Nullable Path output;

    @Option(
            names = "--work",
            paramLabel = "F",
            description = "The file that keeps branches, markers and unsaved edits. Default: DEMO.footwork.")
    private @Nullable Path workPath;

    @Mixin
    private GameOptions game;

    private Editor() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        var out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        var err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        System.exit(run(out, err, args));
    }

    /** Whether the arguments of {@code footwork play} ask for the editor. */
    public static boolean isAskedFor(String... args) {
        return Arrays.stream(args).anyMatch(arg -> arg.matches("(?is)--edit|lump:.*|.*\\.lmp"));
    }

    /** Runs until the window is closed, and returns the exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return Footwork.runAsSubcommand("play", new Editor(), out, err, args);
    }

    @Override
    public Integer call() {
        open(spec.commandLine().getOut(), spec.commandLine().getErr());
        return Footwork.DONE;
    }

    private void open(PrintWriter out, PrintWriter err) {
        if (demoName == null && !edits) {
            throw new BadInputException("play", "name a demo, or begin a new one with --edit --iwad W --map M");
        }
        LoadedRun run = demoName == null ? game.loadStart(err) : game.load(demoName, err);
        Path demoFile = demoName == null ? null : DemoName.fileOf(demoName).orElse(null);
        if (output != null) {
            // Refuses a bad -o now, and not at the first save.
            DemoFile.of(
                    output,
                    run.inputs().stream()
                            .filter(input -> !input.equals(demoFile))
                            .toList());
        }
        var session = new Session(run);
        var work = new WorkFile(workPath != null ? workPath : usualWorkPath(run, demoFile), session);
        String greeting = work.resume().orElse("");
        if (tic != null) {
            if (tic < 0 || tic > session.demo().tics()) {
                throw new BadInputException(
                        run.source(),
                        "--tic " + tic,
                        "the demo has tics 0 to " + session.demo().tics());
            }
            session.select(Selection.of(tic));
        }
        requireDisplay();
        Consumer<String> log = line -> {
            out.println(Printable.of(line));
            out.flush();
        };
        run.report().forEach(log);
        var saver = new Saver(session, work, demoFile, output);
        var closed = new CompletableFuture<Boolean>();
        CompletableFuture.runAsync(
                        () -> EditorWindow.open(session, work, saver, greeting, log, () -> closed.complete(true)),
                        EventQueue::invokeLater)
                .join();
        closed.join();
    }

    /** Beside the demo, or for one that has no file in the current folder; failing that, in the user's home. */
    private Path usualWorkPath(LoadedRun run, @Nullable Path demoFile) {
        List<Lump> files = Run.of(run).files().all();
        String name = files.get(files.size() - 1).name() + "-" + (demoName == null ? run.mapName() : demoName);
        Path usual = Path.of((demoFile == null ? name.replaceAll("[^\\w.]+", "-") : demoFile) + WORK_ENDING);
        if (Files.isWritable(usual.toAbsolutePath().resolveSibling("."))) {
            return usual;
        }
        String pathHash = Integer.toHexString(
                usual.toAbsolutePath().normalize().toString().hashCode());
        return Path.of(System.getProperty("user.home"), "." + pathHash + "-" + usual.getFileName());
    }

    private static void requireDisplay() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | UnsatisfiedLinkError e) {
            throw new BadInputException(
                    "play", "there is no display for a window; footwork edit and footwork search need none");
        }
    }
}
