package dev.footwork.doom.load;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.doom.wad.Wad;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Looks for the usual reasons why a run is not the one that its owner expects. A demo itself notices none of them. */
public final class RunChecks {
    private static final Pattern UMAPINFO_RULES =
            Pattern.compile("(?im)^\\s*(next|nextsecret|bossaction|intertext\\w*|end\\w+|nointermission|partime)\\s*=");

    /** An empty entry, the players' starts, a deathmatch start and a map editor's camera. */
    private static final Set<Integer> NOT_THINGS = Set.of(0, 1, 2, 3, 4, 11, 32000);

    private static final int MOST_NAMED = 8;

    private RunChecks() {}

    public static void check(Run run, Consumer<String> warnings) {
        GameFiles files = run.files();
        if (!files.hasMap(run.mapName())) {
            List<String> names =
                    files.wads().stream().map(wad -> wad.file().name()).toList();
            throw new BadInputException(
                    run.source(), "needs " + run.mapName() + ", which is not in " + String.join(" or ", names));
        }
        checkThings(files.map(run.mapName()), run.rules(), warnings);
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

    public static void warnOfTurbo(String source, Demo demo, Consumer<String> warnings) {
        var input = new TicInput();
        for (int index = 0; index < demo.tics(); index++) {
            demo.input(index, input);
            for (int slot = 0; slot < TicInput.SLOTS; slot++) {
                if (Math.max(Math.abs(input.forward(slot)), Math.abs(input.strafe(slot))) > Demo.FULL_SPEED) {
                    warnings.accept(source + ", tic " + (index + 1) + ": a speed above 50 makes this a turbo run");
                    return;
                }
            }
        }
    }

    /** An unknown type usually means that the map's patch, or its port, is missing. */
    private static void checkThings(MapData map, Rules rules, Consumer<String> warnings) {
        List<String> unknown = map.things().stream()
                .map(MapData.Thing::number)
                .distinct()
                .filter(number -> !NOT_THINGS.contains(number) && rules.typeOf(number) < 0)
                .limit(MOST_NAMED)
                .map(String::valueOf)
                .toList();
        if (!unknown.isEmpty()) {
            warnings.accept(map.source() + ", " + map.name() + ": things of the unknown type "
                    + String.join(", ", unknown) + " are left out, as in dsda-doom");
        }
    }
}
