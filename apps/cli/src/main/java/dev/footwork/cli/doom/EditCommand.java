package dev.footwork.cli.doom;

import static dev.footwork.cli.doom.Units.count;

import dev.footwork.cli.Footwork;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.demo.RunLoader;
import dev.footwork.doom.load.DemoName;
import dev.footwork.doom.load.Run;
import dev.footwork.doom.text.InputList;
import dev.footwork.doom.text.Notation;
import dev.footwork.doom.text.StartLine;
import dev.footwork.tas.edit.TicEditor;
import dev.footwork.tas.edit.TicRange;
import dev.footwork.tas.edit.ViewEditor;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code footwork edit}. */
@Command(
        description = {
            "Changes a demo's tics, header or view, or turns it into text and back.",
            "Changes are made in the order given. Tics count from 1; TICS is 12, 12-20, or 12- for all from 12 on."
        },
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  footwork edit run.lmp --set '10-12=MF50 SR40' --delete 30-34 -o new.lmp",
            "  footwork edit run.lmp --transpose least --smooth 1- -o calm.lmp",
            "  footwork edit run.lmp -o run.txt"
        })
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
public final class EditCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DEMO", description = GameOptions.DEMO_HELP)
    private String name;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The file to write: text if it ends in .txt, else a demo. Default: text on standard output.")
    private @Nullable Path output;

    @Option(names = "--set", paramLabel = "TICS=INPUT", description = "Give these tics an input such as 'MF50 TL1 U'.")
    private List<String> sets = new ArrayList<>();

    @Option(
            names = "--insert",
            paramLabel = "TICS=INPUT",
            description = "Insert tics with this input, so that they become these tics.")
    private List<String> inserts = new ArrayList<>();

    @Option(names = "--delete", paramLabel = "TICS", description = "Delete these tics.")
    private List<String> deletes = new ArrayList<>();

    @Option(names = "--copy", paramLabel = "TICS=N", description = "Insert a copy of these tics after tic N.")
    private List<String> copies = new ArrayList<>();

    @Option(
            names = "--splice",
            paramLabel = "TICS=DEMO[@TICS]",
            description = "Replace these tics by another demo's. Start one past the last tic to append.")
    private List<String> splices = new ArrayList<>();

    @Option(
            names = "--header",
            paramLabel = "KEY=VALUE,...",
            description = "Set map, episode, skill, players (as 1+2), view, deathmatch; or turn nomonsters, fast,"
                    + " respawn, solo-net or longtics on or off.")
    private List<String> headers = new ArrayList<>();

    @Option(
            names = "--transpose",
            paramLabel = "[TICS=]HOW",
            description = "Turn the view left, right or back and keep the movement; or with 'least', so as to turn"
                    + " least overall.")
    private List<String> transposes = new ArrayList<>();

    @Option(
            names = "--smooth",
            paramLabel = "TICS",
            arity = "0..1",
            fallbackValue = "1-",
            description = "Spread turns over tics in the air and keep the movement. Default: all tics.")
    private List<String> smooths = new ArrayList<>();

    @Option(
            names = "--player",
            paramLabel = "N",
            description = "Change player N alone, 1 to 4, and leave the others' inputs on their tics.")
    private @Nullable Integer player;

    @Mixin
    private GameOptions options;

    private final List<Path> inputs = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private RunLoader loader;
    private @Nullable LoadedRun run;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        loader = options.loader(err);
        inputs.addAll(options.namedFiles());
        DemoName.fileOf(name).ifPresent(inputs::add);
        Demo demo = applyAll(open());
        if (output == null || output.toString().equals("-")) {
            out.print(InputList.write(demo));
            notes.forEach(err::println);
            return Footwork.DONE;
        }
        DemoFile.of(output, inputs).write(demo);
        notes.forEach(out::println);
        out.println(Printable.of("Wrote " + output + ", " + count(demo.tics(), "tic") + "."));
        return Footwork.DONE;
    }

    /** Only changes to the view need the game. With game files named, a demo with no footer gains one that names them. */
    private Demo open() {
        if (transposes.isEmpty() && smooths.isEmpty() && options.namedFiles().isEmpty()) {
            return loader.read(name);
        }
        run = loader.load(name);
        inputs.addAll(run.inputs());
        return Run.of(run).withFilesNamed(run.demo());
    }

    private Demo applyAll(Demo original) {
        Map<String, Iterator<String>> values = Map.of(
                "--set", sets.iterator(),
                "--insert", inserts.iterator(),
                "--delete", deletes.iterator(),
                "--copy", copies.iterator(),
                "--splice", splices.iterator(),
                "--header", headers.iterator(),
                "--transpose", transposes.iterator(),
                "--smooth", smooths.iterator());
        if (player != null && !original.hasPlayer(player - 1) && headers.isEmpty()) {
            throw new BadInputException(name, "player " + player + " is not in the game");
        }
        Demo demo = original;
        for (OptionSpec given : spec.commandLine().getParseResult().matchedOptions()) {
            Iterator<String> ofOption = values.getOrDefault(given.longestName(), Collections.emptyIterator());
            if (ofOption.hasNext()) {
                String value = ofOption.next();
                try {
                    demo = apply(demo, given.longestName(), value);
                } catch (IllegalArgumentException e) {
                    throw new BadInputException(given.longestName() + " " + value, String.valueOf(e.getMessage()));
                }
            }
        }
        return demo;
    }

    private Demo apply(Demo demo, String option, String value) {
        if (option.equals("--header")) {
            return StartLine.apply(value, demo);
        }
        TicEditor editor = player == null ? TicEditor.of(demo) : TicEditor.ofPlayer(demo, player - 1);
        String[] sides = (option.equals("--transpose") && !value.contains("=") ? "1-=" + value : value).split("=", 2);
        TicRange range = TicRange.parse(sides[0], demo.tics());
        boolean takesTicsAlone = option.equals("--delete") || option.equals("--smooth");
        if (sides.length != (takesTicsAlone ? 1 : 2)) {
            throw new IllegalArgumentException(
                    "write it as " + spec.findOption(option).paramLabel());
        }
        if (sides.length == 2 && sides[1].isBlank()) {
            throw new IllegalArgumentException("the part after = is missing");
        }
        return switch (option) {
            case "--set" -> editor.set(range, Notation.parse(sides[1], demo.longtics()));
            case "--insert" -> editor.insert(range, Notation.parse(sides[1], demo.longtics()));
            case "--delete" -> editor.delete(range);
            case "--copy" -> editor.copy(range, tic(sides[1]));
            case "--splice" -> splice(editor, range, sides[1]);
            case "--smooth" -> report("Smoothed", viewEditor(demo).smooth(range));
            default -> report("Transposed", transpose(viewEditor(demo), range, sides[1]));
        };
    }

    private Demo splice(TicEditor editor, TicRange range, String from) {
        boolean ranged = from.matches(".*@\\d[\\d:.-]*");
        String otherName = ranged ? from.substring(0, from.lastIndexOf('@')) : from;
        DemoName.fileOf(otherName).ifPresent(inputs::add);
        Demo other = loader.read(otherName);
        String otherRange = ranged ? from.substring(otherName.length() + 1) : "1-";
        return editor.splice(range, other, TicRange.parse(otherRange, other.tics()));
    }

    private ViewEditor viewEditor(Demo demo) {
        LoadedRun loaded = run == null ? loader.load(name) : run;
        return new ViewEditor(loaded.withDemo(demo), player == null ? demo.viewSlot() : player - 1);
    }

    private static ViewEditor.Result transpose(ViewEditor editor, TicRange range, String how) {
        return switch (how.toLowerCase(Locale.ROOT)) {
            case "left" -> editor.transpose(range, 1);
            case "back" -> editor.transpose(range, 2);
            case "right" -> editor.transpose(range, 3);
            case "least" -> editor.turnLeast(range);
            default -> throw new IllegalArgumentException("choose left, right, back or least");
        };
    }

    private Demo report(String verb, ViewEditor.Result result) {
        notes.add(String.format(
                Locale.ROOT,
                "%s: %s changed, and every position is as before. Turning went from %.0f to %.0f degrees in all, and"
                        + " from %.0f to %.0f at most in one tic.",
                verb,
                count(result.changedTics(), "tic"),
                result.before().totalDegrees(),
                result.after().totalDegrees(),
                result.before().mostDegrees(),
                result.after().mostDegrees()));
        for (ViewEditor.Kept kept : result.kept()) {
            String tics = kept.tics().length() == 1 ? "tic " : "tics ";
            notes.add("  Kept the view on " + tics + kept.tics() + ": " + kept.reason() + ".");
        }
        return result.demo();
    }

    private static int tic(String text) {
        if (!text.strip().matches("\\d{1,9}")) {
            throw new IllegalArgumentException("\"" + text + "\" is not a tic");
        }
        return Integer.parseInt(text.strip());
    }
}
