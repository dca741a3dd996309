package dev.footwork.cli.doom;

import dev.footwork.cli.Footwork;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.dehacked.Dehacked;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.load.DemoName;
import dev.footwork.doom.wad.Lump;
import dev.footwork.doom.wad.Wad;
import dev.footwork.doom.wad.Zip;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code footwork info}. */
@Command(
        description = "Says in plain words what a demo, a WAD, a zip of them or a DeHackEd patch holds.",
        footer = {"%nExample:", "  footwork info examples/tricks/glide_east.lmp"})
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class InfoCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "A demo in any form that replay takes, a WAD, a zip of them, or a patch.")
    private String name;

    @Option(names = "--json", description = "Print a list with one object for each file, and nothing else.")
    private boolean json;

    @Mixin
    private GameOptions options;

    /** Runs the command with no options. */
    public static int describe(String name, PrintWriter out, PrintWriter err) {
        var command = new InfoCommand();
        command.name = name;
        command.options = new GameOptions();
        return command.print(out, err);
    }

    @Override
    public Integer call() {
        return print(spec.commandLine().getOut(), spec.commandLine().getErr());
    }

    private int print(PrintWriter out, PrintWriter err) {
        List<Facts> all = gather(options.loader(err));
        if (json) {
            Json.print(all, out);
            return Footwork.DONE;
        }
        for (int index = 0; index < all.size(); index++) {
            if (index > 0) {
                out.println();
            }
            all.get(index).lines().forEach(line -> out.println(Printable.of(line)));
        }
        return Footwork.DONE;
    }

    private List<Facts> gather(RunLoader loader) {
        Optional<Path> path = DemoName.fileOf(name).filter(file -> !name.contains(".zip:"));
        // A pipe can be read only once, and the loader will read it.
        Optional<Lump> file = path.filter(found -> found.toFile().isFile()).map(Lump::read);
        if (file.isPresent() && Zip.isZip(file.get())) {
            return gatherZip(path.orElseThrow(), loader);
        }
        if (file.isPresent() && (Wad.isWad(file.get()) || isNamedWad(file.get()))) {
            return List.of(WadFacts.of(Wad.read(file.get())));
        }
        if (file.isPresent() && Dehacked.isPatch(file.get())) {
            return List.of(PatchFacts.of(file.get()));
        }
        return List.of(DemoFacts.of(name, loader.read(name)));
    }

    private List<Facts> gatherZip(Path zip, RunLoader loader) {
        List<Facts> all = new ArrayList<>();
        for (Lump entry : Zip.unpack(zip, ".wad", ".lmp")) {
            all.add(
                    isNamedWad(entry)
                            ? WadFacts.of(Wad.read(entry))
                            : DemoFacts.of(entry.source(), loader.read(entry.source())));
        }
        if (all.isEmpty()) {
            throw new BadInputException(name, "this zip holds no .wad or .lmp");
        }
        return all;
    }

    private static boolean isNamedWad(Lump file) {
        return file.name().toLowerCase(Locale.ROOT).endsWith(".wad");
    }
}
