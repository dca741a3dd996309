package dev.footwork.doom.wad;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.map.MapData;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An IWAD and the PWADs over it, as one list of lumps in which the last of a name counts. */
public final class GameFiles implements MapSource {
    private record Place(Wad wad, int index) {}

    private final List<Wad> wads;
    private final List<Lump> patchFiles;
    private final Consumer<String> warnings;
    private final Edition edition;
    private final Map<String, Place> places = new HashMap<>();
    private final Map<String, MapData> maps = new HashMap<>();
    private @Nullable Textures textures;

    private GameFiles(List<Wad> wads, List<Lump> patchFiles, Consumer<String> warnings) {
        this.wads = List.copyOf(wads);
        this.patchFiles = List.copyOf(patchFiles);
        this.warnings = warnings;
        this.edition = editionOf(wads.get(0).maps());
        for (Wad wad : wads) {
            for (int index = 0; index < wad.lumps().size(); index++) {
                places.put(wad.lumps().get(index).name(), new Place(wad, index));
            }
        }
    }

    /**
     * Opens the files. Maps are read when they are first asked for.
     *
     * @param pwads in load order: WADs, zips of WADs and patches, and {@code .deh} or {@code .bex} patches
     * @param warnings gets one line for each fault that the game forgives, now or when a map is read
     * @throws BadInputException if a file cannot be used
     */
    public static GameFiles load(Path iwad, List<Path> pwads, Consumer<String> warnings) {
        List<Wad> wads = new ArrayList<>();
        List<Lump> patchFiles = new ArrayList<>();
        add(iwad, wads, patchFiles);
        if (wads.isEmpty()) {
            throw new BadInputException(iwad.toString(), "is not an IWAD");
        }
        pwads.forEach(pwad -> add(pwad, wads, patchFiles));
        return new GameFiles(wads, patchFiles, warnings);
    }

    /** One WAD from memory, in the place of the IWAD. It need hold nothing but a map. */
    public static GameFiles of(String source, byte[] wad, Consumer<String> warnings) {
        return of(List.of(Wad.read(Lump.of(source, wad))), warnings);
    }

    /** WADs that are already open, in load order. The first stands for the IWAD. */
    public static GameFiles of(List<Wad> wads, Consumer<String> warnings) {
        if (wads.isEmpty()) {
            throw new IllegalArgumentException("There must be at least one WAD");
        }
        return new GameFiles(wads, List.of(), warnings);
    }

    /** The same with more DeHackEd files, whatever their names end in. A zip gives the patches in it. */
    public GameFiles withPatches(List<Path> patches) {
        List<Lump> all = new ArrayList<>(patchFiles);
        for (Path path : patches) {
            Lump file = Lump.read(path);
            List<Lump> parts = Zip.isZip(file) ? Zip.unpack(path, ".deh", ".bex") : List.of(file);
            if (parts.isEmpty() || Wad.isWad(file)) {
                throw new BadInputException(file.source(), "is not a DeHackEd patch; load WADs with --file");
            }
            all.addAll(parts);
        }
        return patches.isEmpty() ? this : new GameFiles(wads, all, warnings);
    }

    @Override
    public Edition edition() {
        return edition;
    }

    /** The IWAD, then the PWADs. */
    public List<Wad> wads() {
        return wads;
    }

    /** The DeHackEd files that came among the PWADs or in their zips. */
    public List<Lump> patchFiles() {
        return patchFiles;
    }

    /** The WADs and then the patch files, in load order, with zips unpacked. */
    public List<Lump> all() {
        return Stream.concat(wads().stream().map(Wad::file), patchFiles().stream())
                .toList();
    }

    /** The last lump of this name, in any case. */
    public Optional<Lump> find(String name) {
        return Optional.ofNullable(places.get(name.toUpperCase(Locale.ROOT)))
                .map(place -> place.wad().lumps().get(place.index()));
    }

    /**
     * The content of the last lump of this name.
     *
     * @throws BadInputException if there is none
     */
    public byte[] lump(String name) {
        return find(name).orElseThrow(() -> missing("lump", name)).bytes();
    }

    /** The maps that this game can reach, sorted by name. */
    public List<String> mapNames() {
        return wads.stream()
                .flatMap(wad -> wad.maps().stream())
                .filter(name -> name.startsWith("MAP") == (edition == Edition.COMMERCIAL))
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public boolean hasMap(String name) {
        return places.containsKey(name.toUpperCase(Locale.ROOT));
    }

    @Override
    public synchronized MapData map(String name) {
        return maps.computeIfAbsent(name.toUpperCase(Locale.ROOT), this::readMap);
    }

    private MapData readMap(String name) {
        Place place = places.get(name);
        if (place == null) {
            throw missing("map", name);
        }
        if (textures == null) {
            textures = new Textures(this);
        }
        return new MapReader(new MapLumps(place.wad(), place.index()), textures).read(warnings);
    }

    private BadInputException missing(String kind, String name) {
        List<String> sources = wads.stream().map(wad -> wad.file().source()).toList();
        return new BadInputException(String.join(" + ", sources), "there is no " + kind + " " + name);
    }

    private static void add(Path path, List<Wad> wads, List<Lump> patchFiles) {
        Lump file = Lump.read(path);
        List<Lump> parts = Zip.isZip(file) ? Zip.unpack(path, ".wad", ".deh", ".bex") : List.of(file);
        if (parts.isEmpty()) {
            throw new BadInputException(file.source(), "this zip holds no .wad, .deh or .bex file");
        }
        for (Lump part : parts) {
            String name = part.name().toLowerCase(Locale.ROOT);
            if (name.endsWith(".deh") || name.endsWith(".bex")) {
                patchFiles.add(part);
            } else {
                wads.add(Wad.read(part));
            }
        }
    }

    private static Edition editionOf(List<String> maps) {
        long numbered = countStarting(maps, "MAP");
        if (numbered >= 30 || (numbered > 0 && numbered == maps.size())) {
            return Edition.COMMERCIAL;
        }
        if (countStarting(maps, "E4") >= 9) {
            return Edition.ULTIMATE;
        }
        return countStarting(maps, "E2") + countStarting(maps, "E3") >= 18 ? Edition.REGISTERED : Edition.SHAREWARE;
    }

    private static long countStarting(List<String> maps, String prefix) {
        return maps.stream().filter(name -> name.startsWith(prefix)).count();
    }
}
