package dev.footwork.doom.dehacked;

import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.doom.wad.Lump;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Applies DeHackEd patches to the game's tables. */
public final class Dehacked {
    private Dehacked() {}

    /** Whether a file is named as a patch, or begins as DeHackEd writes one. */
    public static boolean isPatch(Lump file) {
        return file.name().matches("(?is).*\\.(deh|bex)") || file.startsWith("Patch File for DeHackEd");
    }

    /** Every patch among these files, in the order in which they apply: all DEHACKED lumps, then the patch files. */
    public static List<Lump> patchesOf(GameFiles files) {
        Stream<Lump> lumps = files.wads().stream()
                .flatMap(wad -> wad.lumps().stream())
                .filter(lump -> lump.name().equals("DEHACKED"));
        return Stream.concat(lumps, files.patchFiles().stream()).toList();
    }

    /**
     * The vanilla rules with these patches applied in order.
     *
     * @param warnings gets one line for each kind of line that is ignored, or read as its author may not have meant
     * @throws dev.footwork.core.BadInputException if a patch is broken or needs more than vanilla
     */
    public static Rules apply(List<Lump> patches, Consumer<String> warnings) {
        var tables = new PatchedTables();
        patches.forEach(patch -> new PatchReader(patch, tables, warnings).read());
        return tables.toRules();
    }

    /** The tables in which {@code rules} differ from vanilla's, such as "things" and "par times". */
    public static List<String> changedTables(Rules rules) {
        Rules vanilla = Rules.vanilla();
        return Stream.of(
                        rules.things().equals(vanilla.things()) ? "" : "things",
                        rules.states().equals(vanilla.states()) ? "" : "frames",
                        rules.weapons().equals(vanilla.weapons()) ? "" : "weapons",
                        rules.ammo().equals(vanilla.ammo()) ? "" : "ammo",
                        rules.misc().equals(vanilla.misc()) ? "" : "misc",
                        rules.parSeconds().equals(vanilla.parSeconds()) ? "" : "par times")
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
