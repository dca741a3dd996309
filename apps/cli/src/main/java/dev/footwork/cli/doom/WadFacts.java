package dev.footwork.cli.doom;

import static dev.footwork.cli.doom.Units.count;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.dehacked.Dehacked;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.doom.wad.Lump;
import dev.footwork.doom.wad.Wad;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A WAD's maps and demos, and the lumps of it that change the rules. */
record WadFacts(
        String kind,
        String file,
        int bytes,
        String md5,
        int lumps,
        @Nullable String game,
        List<MapFacts> maps,
        List<String> demos,
        List<String> notes)
        implements Facts {

    /** The counts are 0 for a map that is refused. */
    record MapFacts(
            String name,
            int things,
            int lines,
            int sectors,
            @Nullable String refused) {
        static MapFacts of(GameFiles files, String name) {
            try {
                MapData map = files.map(name);
                return new MapFacts(
                        name,
                        map.things().size(),
                        map.lines().size(),
                        map.sectors().size(),
                        null);
            } catch (BadInputException e) {
                return new MapFacts(name, 0, 0, 0, e.getMessage());
            }
        }

        String line() {
            String size = count(things, "thing") + ", " + count(lines, "line") + ", " + count(sectors, "sector");
            return Units.labelled(name, refused == null ? size : "refused: " + refused);
        }
    }

    static WadFacts of(Wad wad) {
        List<String> notes = new ArrayList<>();
        GameFiles files = GameFiles.of(List.of(wad), notes::add);
        List<MapFacts> maps =
                wad.maps().stream().map(name -> MapFacts.of(files, name)).toList();
        List<Lump> patches = Dehacked.patchesOf(files);
        if (!patches.isEmpty()) {
            notes.add(PatchFacts.describe("its DEHACKED lump", patches, notes));
        }
        files.find("COMPLVL")
                .ifPresent(lump -> notes.add("COMPLVL asks for " + lump.text().strip()));
        files.find("UMAPINFO").ifPresent(lump -> notes.add("it has a UMAPINFO lump, which footwork does not follow"));
        boolean iwad = wad.file().startsWith("IWAD");
        return new WadFacts(
                iwad ? "iwad" : "pwad",
                wad.file().source(),
                wad.file().size(),
                wad.file().md5(),
                wad.lumps().size(),
                iwad ? gameOf(files) : null,
                maps,
                wad.lumps().stream()
                        .filter(lump -> lump.name().matches("DEMO\\d") && lump.size() > 0)
                        .map(Lump::name)
                        .toList(),
                notes);
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(kind.toUpperCase(Locale.ROOT) + "       " + file + ", md5 " + md5);
        lines.add("Holds      " + count(maps.size(), "map") + " in " + count(lumps, "lump") + ", "
                + count(bytes, "byte"));
        if (game != null) {
            lines.add("Plays as   " + game);
        }
        maps.forEach(map -> lines.add(map.line()));
        if (!demos.isEmpty()) {
            lines.add("Demos      " + String.join(", ", demos) + "; play one as lump:" + demos.get(0));
        }
        notes.forEach(note -> lines.add("Note       " + note));
        return lines;
    }

    private static String gameOf(GameFiles files) {
        return switch (files.edition()) {
            case SHAREWARE -> "shareware Doom";
            case REGISTERED -> "registered Doom";
            case ULTIMATE -> "The Ultimate Doom";
            case COMMERCIAL -> "Doom II or Final Doom";
        };
    }
}
