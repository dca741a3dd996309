package dev.footwork.doom.demo;

import dev.footwork.doom.GameSetup;
import dev.footwork.doom.GameSetup.Option;
import dev.footwork.doom.dehacked.Dehacked;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.doom.wad.Lump;
import dev.footwork.doom.wad.Wad;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A demo with everything that it needs to be played. Immutable; a {@link RunLoader} makes it. */
public final class LoadedRun {
    private final String source;
    private final Demo demo;
    private final GameFiles files;
    private final Rules rules;
    private final Complevel complevel;
    private final String iwadOrigin;
    private final List<Path> inputs;

    LoadedRun(
            String source,
            Demo demo,
            GameFiles files,
            Rules rules,
            Complevel complevel,
            String iwadOrigin,
            List<Path> inputs) {
        this.source = source;
        this.demo = demo;
        this.files = files;
        this.rules = rules;
        this.complevel = complevel;
        this.iwadOrigin = iwadOrigin;
        this.inputs = List.copyOf(inputs);
    }

    /** The demo's name, for messages. */
    public String source() {
        return source;
    }

    public Demo demo() {
        return demo;
    }

    public GameFiles files() {
        return files;
    }

    public GameSetup setup() {
        return demo.setup(complevel.number());
    }

    Rules rules() {
        return rules;
    }

    /** The map on which the run starts. */
    public String mapName() {
        return files.mapName(setup().episode(), setup().map());
    }

    /** Why this complevel, such as "from the demo's footer". */
    public String complevelReason() {
        return complevel.reason();
    }

    /** Every file that was read, the IWAD first. None of them may be overwritten. */
    public List<Path> inputs() {
        return inputs;
    }

    /** The WADs and then the patch files, in load order, with zips unpacked. */
    public List<Lump> loadedFiles() {
        return allFiles(files);
    }

    /** Another demo on the same files and complevel. */
    public LoadedRun withDemo(Demo other) {
        return new LoadedRun(source, other, files, rules, complevel, iwadOrigin, inputs);
    }

    /** What was loaded and why, in lines for people. Most reported desyncs are another version of one of these. */
    public List<String> report() {
        List<String> lines = new ArrayList<>();
        String port = demo.footer().port().map(name -> ", written by " + name).orElse("");
        lines.add("Demo       " + source + ", " + demo.tics() + " tics" + (demo.longtics() ? ", longtics" : "") + port);
        List<Lump> all = loadedFiles();
        for (int index = 0; index < all.size(); index++) {
            String role = index == 0 ? "IWAD       " : index < files.wads().size() ? "PWAD       " : "Patch      ";
            String origin = index == 0 && !iwadOrigin.isEmpty() ? ", " + iwadOrigin : "";
            lines.add(role + all.get(index).source() + ", md5 " + all.get(index).md5() + origin);
        }
        List<String> changed = Dehacked.changedTables(rules);
        if (!changed.isEmpty()) {
            lines.add("DeHackEd   changes " + String.join(", ", changed));
        }
        String overruled = files.find("COMPLVL")
                .map(lump -> lump.text().strip())
                .filter(word -> word.matches("(?i)boom|mbf|mbf21"))
                .map(word -> "; the COMPLVL lump's \"" + word + "\" is for new recordings")
                .orElse("");
        lines.add("Complevel  " + complevel + overruled);
        lines.add("Start      " + mapName() + ", " + describe(setup()));
        return lines.stream().map(LoadedRun::printable).toList();
    }

    /** A setup in words, but for its map and complevel: "skill 4, 2 players, nomonsters". */
    public static String describe(GameSetup setup) {
        var words = new StringBuilder("skill " + setup.skill());
        int players = Integer.bitCount(setup.players());
        words.append(players > 1 ? ", " + players + " players" : "");
        words.append(List.of("", ", deathmatch", ", altdeath").get(setup.deathmatch()));
        for (Option option : Option.values()) {
            words.append(setup.has(option) ? ", " + StartLine.nameOf(option) : "");
        }
        return words.toString();
    }

    /** Names come from users' files, and must not break a line or steer the terminal. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?");
    }

    static List<Lump> allFiles(GameFiles files) {
        return Stream.concat(files.wads().stream().map(Wad::file), files.patchFiles().stream())
                .toList();
    }
}
