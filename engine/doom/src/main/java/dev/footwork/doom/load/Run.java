package dev.footwork.doom.load;

import dev.footwork.core.text.Printable;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.dehacked.Dehacked;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.text.StartLine;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.doom.wad.Lump;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@link LoadedRun} with the parts that only footwork sees.
 *
 * @param isFromText whether the demo was made of a list of inputs, or of none, so that its footer is not its own
 * @param rules the tables with every patch applied
 * @param iwadOrigin how the IWAD was chosen, or empty if the user named it
 */
public record Run(
        String source,
        boolean isFromText,
        Demo demo,
        GameFiles files,
        Rules rules,
        Complevel complevel,
        String iwadOrigin,
        List<Path> inputs)
        implements LoadedRun {
    public Run {
        inputs = List.copyOf(inputs);
    }

    public static Run of(LoadedRun run) {
        return (Run) run;
    }

    @Override
    public GameSetup setup() {
        return demo.setup(complevel.number());
    }

    @Override
    public String mapName() {
        return files.mapName(setup().episode(), setup().map());
    }

    @Override
    public LoadedRun withDemo(Demo other) {
        return new Run(source, isFromText, other, files, rules, complevel, iwadOrigin, inputs);
    }

    /** A demo of this run as it is to be saved: if it has no footer, it gains one, so that it finds its files again. */
    public Demo withFilesNamed(Demo made) {
        return made.footer().isEmpty() ? made.withFooter(commandLine()) : made;
    }

    /** The arguments with which a port loads these files and rules. */
    public List<String> commandLine() {
        List<String> arguments = new ArrayList<>();
        for (int index = 0; index < files.wads().size(); index++) {
            if (index < 2) {
                arguments.add(index == 0 ? "-iwad" : "-file");
            }
            arguments.add(files.wads().get(index).file().name());
        }
        if (!files.patchFiles().isEmpty()) {
            arguments.add("-deh");
            files.patchFiles().forEach(patch -> arguments.add(patch.name()));
        }
        arguments.addAll(List.of("-complevel", String.valueOf(complevel.number())));
        if (setup().has(GameSetup.Option.SOLO_NET)) {
            arguments.add("-solo-net");
        }
        return arguments;
    }

    @Override
    public List<String> report() {
        List<String> lines = new ArrayList<>();
        if (!isFromText || demo.tics() > 0) {
            String port = isFromText
                    ? ""
                    : demo.footer().port().map(name -> ", written by " + name).orElse("");
            lines.add("Demo       " + source + ", " + demo.tics() + " tics" + (demo.longtics() ? ", longtics" : "")
                    + port);
        }
        List<Lump> all = files.all();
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
        lines.add("Start      " + mapName() + ", " + StartLine.describe(setup()));
        return lines.stream().map(Printable::of).toList();
    }
}
