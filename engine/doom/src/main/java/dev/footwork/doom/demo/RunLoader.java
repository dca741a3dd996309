package dev.footwork.doom.demo;

import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.dehacked.Dehacked;
import dev.footwork.doom.load.Complevel;
import dev.footwork.doom.load.DemoName;
import dev.footwork.doom.load.FooterHints;
import dev.footwork.doom.load.Run;
import dev.footwork.doom.load.RunChecks;
import dev.footwork.doom.load.WadFinder;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.text.InputList;
import dev.footwork.doom.text.StartLine;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.doom.wad.Lump;
import dev.footwork.doom.wad.Wad;
import dev.footwork.doom.wad.Zip;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a demo, and whatever is known about it, into a {@link LoadedRun}. What is not given comes from the demo's
 * footer, or is chosen as dsda-doom would choose it.
 */
public final class RunLoader {
    private static final List<String> DOOM_2_IWADS = List.of("doom2.wad", "freedoom2.wad");
    private static final List<String> DOOM_1_IWADS = List.of("doom.wad", "doom1.wad", "freedoom1.wad");
    private static final int MOST_DEMO_BYTES = 64 << 20;

    private final Consumer<String> warnings;
    private final List<Path> pwads = new ArrayList<>();
    private final List<Path> patches = new ArrayList<>();
    private final Map<String, String> start = new LinkedHashMap<>();
    private @Nullable String iwad;
    private @Nullable Integer complevel;

    /** A demo and its origin. */
    private record Source(String name, Demo demo, Optional<Path> path, boolean isText) {}

    /** A loader that sends one line to {@code warnings} for each oddity that does not stop the run. */
    public RunLoader(Consumer<String> warnings) {
        this.warnings = line -> warnings.accept(Printable.of(line));
    }

    /** A path, or a name to look up in DOOMWADDIR, DOOMWADPATH and the usual places. */
    public RunLoader iwad(String pathOrName) {
        iwad = pathOrName;
        return this;
    }

    /** Adds a PWAD, or a zip of them. */
    public RunLoader file(Path pwad) {
        pwads.add(pwad);
        return this;
    }

    /** Adds a DeHackEd patch, applied after all DEHACKED lumps. */
    public RunLoader deh(Path patch) {
        patches.add(patch);
        return this;
    }

    /** 2, 3 or 4, in place of the footer's or the IWAD's. */
    public RunLoader complevel(int number) {
        complevel = number;
        return this;
    }

    /** Where a text list starts: {@code MAP07}, {@code E1M3} or {@code 7}. */
    public RunLoader map(String name) {
        start.put("map", name);
        return this;
    }

    /** The skill of a text list, 1 to 5. */
    public RunLoader skill(int skill) {
        start.put("skill", String.valueOf(skill));
        return this;
    }

    /** Starts a text list without monsters. */
    public RunLoader noMonsters() {
        start.put("nomonsters", "on");
        return this;
    }

    /**
     * Loads a demo and all that it needs.
     *
     * @param demo a {@code .lmp}, a zip that holds one, {@code FILE.zip:NAME.lmp}, a text list, or {@code lump:NAME}
     * @throws BadInputException if something is missing, broken or not vanilla
     */
    public LoadedRun load(String demo) {
        return load(source(demo));
    }

    /** Loads the files with a demo of no tics: a standing start on the chosen map. */
    public LoadedRun loadStart() {
        return load(withStart(new Source("the start", blank(), Optional.empty(), true)));
    }

    /** Reads a demo without its game files, which only {@code lump:NAME} needs. */
    public Demo read(String demo) {
        return source(demo).demo();
    }

    private LoadedRun load(Source source) {
        Demo demo = source.demo();
        var hints = new FooterHints(source.name(), demo.footer());
        hints.checkRules();
        var finder = new WadFinder(source.path().map(Path::getParent).stream().toList(), System.getenv());
        boolean hinted = iwad == null && pwads.isEmpty();
        List<Path> added = hinted ? hints.findFiles(finder) : givenFiles();
        Path iwadPath = findIwad(source, hints, finder, added);
        List<Path> inputs = new ArrayList<>(List.of(iwadPath));
        inputs.addAll(added);
        inputs.addAll(patches);
        GameFiles files = GameFiles.load(iwadPath, added, warnings).withPatches(patches);
        Complevel chosen = Complevel.choose(complevel, source.name(), demo.footer(), files);
        checkMapName(files);
        hints.warnOfMissing(files.all(), inputs, warnings);
        source.path().ifPresent(inputs::add);
        String origin = iwad != null ? "" : hints.iwad().isPresent() ? "named by the demo's footer" : "the first found";
        Rules rules = Dehacked.apply(Dehacked.patchesOf(files), warnings);
        var run = new Run(source.name(), source.isText(), demo, files, rules, chosen, origin, inputs);
        RunChecks.check(run, warnings);
        return source.isText() ? run.withDemo(demo.withFooter(run.commandLine())) : run;
    }

    private List<Path> givenFiles() {
        var finder = new WadFinder(List.of(), System.getenv());
        return pwads.stream()
                .map(path -> Files.exists(path) || path.getParent() != null
                        ? path
                        : finder.find(path.toString(), ".wad").orElse(path))
                .toList();
    }

    private Path findIwad(Source source, FooterHints hints, WadFinder finder, List<Path> added) {
        String places = "is not in this folder, DOOMWADDIR, DOOMWADPATH or the usual places";
        if (iwad != null) {
            String name = iwad;
            if (DemoName.path(name).getParent() != null || Files.isRegularFile(DemoName.path(name))) {
                return DemoName.path(name);
            }
            return finder.find(name, ".wad").orElseThrow(() -> new BadInputException(name, places));
        }
        Optional<String> named = hints.iwad();
        if (named.isPresent()) {
            return finder.find(named.get(), ".wad")
                    .orElseThrow(() -> new BadInputException(
                            source.name(), "needs " + named.get() + ", which " + places + "; give it with --iwad"));
        }
        Path found = (wantsEpisodes(source.demo(), added) ? DOOM_1_IWADS : DOOM_2_IWADS)
                .stream()
                        .flatMap(name -> finder.find(name).stream())
                        .findFirst()
                        .orElseThrow(() -> new BadInputException(source.name(), "needs an IWAD; give it with --iwad"));
        String cause = source.path().isPresent() ? source.name() + ": names no IWAD" : "no IWAD is named";
        warnings.accept(cause + ", so " + found + " is used; give another with --iwad");
        return found;
    }

    private boolean wantsEpisodes(Demo demo, List<Path> added) {
        Stream<String> maps =
                added.stream().map(Lump::read).filter(Wad::isWad).flatMap(file -> Wad.read(file).maps().stream());
        return Stream.concat(Stream.ofNullable(start.get("map")), maps)
                .findFirst()
                .map(name -> name.toUpperCase(Locale.ROOT).startsWith("E"))
                .orElse(demo.setup(2).episode() > 1);
    }

    /** A header holds numbers alone, so MAP01 with Doom's IWAD would otherwise become E1M1 without a word. */
    private void checkMapName(GameFiles files) {
        String name = start.getOrDefault("map", "1").toUpperCase(Locale.ROOT);
        if (!name.matches("\\d+") && name.charAt(0) != files.mapName(1, 1).charAt(0)) {
            String iwadName = files.wads().get(0).file().name();
            throw new BadInputException("--map", iwadName + " has maps like " + files.mapName(1, 1) + ", not " + name);
        }
    }

    private Source source(String name) {
        Optional<Path> path = DemoName.fileOf(name);
        if (path.isEmpty()) {
            var asked = new Source(name, blank(), path, false);
            var finder = new WadFinder(List.of(), System.getenv());
            Path iwadPath = findIwad(asked, new FooterHints(name, asked.demo().footer()), finder, givenFiles());
            byte[] bytes = GameFiles.load(iwadPath, givenFiles(), warnings).lump(DemoName.partOf(name));
            return withStart(new Source(name, Demo.read(name, bytes, warnings), path, false));
        }
        Lump file = Lump.read(path.get());
        if (Zip.isZip(file)) {
            file = demoIn(path.get(), name);
        }
        if (Dehacked.isPatch(file)) {
            throw new BadInputException(file.source(), "is a DeHackEd patch, not a demo; give it with --deh");
        }
        if (InputList.isText(file) && !Wad.isWad(file)) {
            return withStart(new Source(file.source(), InputList.read(file, warnings), path, true));
        }
        Demo demo = Demo.read(file.source(), file.firstBytes(MOST_DEMO_BYTES), warnings);
        return withStart(new Source(file.source(), demo, path, false));
    }

    private static Lump demoIn(Path zip, String name) {
        String wanted = DemoName.partOf(name);
        List<Lump> demos = Zip.unpack(zip, ".lmp");
        List<Lump> matches = demos.stream()
                .filter(demo -> wanted.isEmpty() || demo.name().equalsIgnoreCase(wanted))
                .toList();
        if (matches.size() == 1) {
            return matches.get(0);
        }
        if (demos.isEmpty()) {
            boolean movie = !Zip.unpack(zip, "input log.txt").isEmpty();
            throw new BadInputException(
                    name, movie ? "is a BizHawk movie; export it as .lmp" : "this zip holds no .lmp");
        }
        List<String> names = demos.stream().map(Lump::name).limit(40).toList();
        throw new BadInputException(
                name, "choose one of " + String.join(", ", names) + ", as in " + zip + ":" + names.get(0));
    }

    private Source withStart(Source source) {
        Demo demo = source.demo();
        for (Map.Entry<String, String> setting : start.entrySet()) {
            String option = "--" + setting.getKey();
            try {
                demo = StartLine.set(demo, setting.getKey(), setting.getValue());
            } catch (IllegalArgumentException e) {
                throw new BadInputException(option, String.valueOf(e.getMessage()));
            }
            if (!source.isText() && !demo.setup(2).equals(source.demo().setup(2))) {
                throw new BadInputException(
                        source.name(),
                        "its header says " + startOf(source.demo()) + ", which " + option
                                + " cannot change; use footwork edit --header");
            }
        }
        return source.isText() ? new Source(source.name(), demo, source.path(), true) : source;
    }

    /** A header does not tell E1M1 from MAP01, so its map is named in the style of the one that was asked for. */
    private String startOf(Demo demo) {
        GameSetup setup = demo.setup(2);
        boolean hasEpisodes =
                setup.episode() > 1 || start.getOrDefault("map", "").matches("(?i)E.*");
        String map = hasEpisodes
                ? "E" + setup.episode() + "M" + setup.map()
                : String.format(Locale.ROOT, "MAP%02d", setup.map());
        return map + ", " + StartLine.describe(setup);
    }

    private static Demo blank() {
        return Demo.of(GameSetup.of(1, 1), List.of()).withFooter(List.of());
    }
}
