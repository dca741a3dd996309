package dev.footwork.doom.demo;

import dev.footwork.doom.wad.GameFiles;
import dev.footwork.doom.wad.Wad;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Looks for the usual reasons why a run is not the one that its owner expects. A demo itself notices none of them. */
final class RunChecks {
    private static final Pattern UMAPINFO_RULES =
            Pattern.compile("(?im)^\\s*(next|nextsecret|bossaction|intertext\\w*|end\\w+|nointermission|partime)\\s*=");

    private RunChecks() {}

    static void check(LoadedRun run, Consumer<String> warnings) {
        GameFiles files = run.files();
        files.map(run.mapName());
        for (Wad pwad : files.wads().subList(1, files.wads().size())) {
            List<String> maps = pwad.maps();
            if (!maps.isEmpty() && maps.stream().noneMatch(files.mapNames()::contains)) {
                warnings.accept(pwad.file().source() + ": its " + maps.get(0) + " is for the other Doom, so with "
                        + files.wads().get(0).file().name() + " it is never played");
            }
        }
        files.find("UMAPINFO")
                .filter(lump -> UMAPINFO_RULES.matcher(lump.text()).find())
                .ifPresent(lump -> warnings.accept(lump.source()
                        + ": its UMAPINFO is not followed, so exits and boss deaths may differ from dsda-doom's"));
    }
}
