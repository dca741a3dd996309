package dev.footwork.brushes;

import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A .map source, in the syntax of Quake, Valve 220, Quake II or Quake III, with or without {@code brushDef}. */
public record MapFile(List<Entity> entities) {
    private static final int MAX_BRUSHES = 100_000;
    private static final Pattern BRUSH_START = Pattern.compile("\\{\\s*+\\(");

    private static final Set<String> WORLD_CLASSES =
            Set.of("worldspawn", "func_group", "func_detail", "func_detail_wall", "func_detail_fence");

    /** In order of preference. */
    private static final List<String> START_CLASSES = List.of(
            "info_player_start",
            "info_player_deathmatch",
            "info_player_team1",
            "info_player_team2",
            "info_player_coop",
            "team_ctf_redplayer",
            "team_ctf_blueplayer");

    /**
     * One entity.
     *
     * @param ignored how many more brushes and patches it has that stop nobody, such as triggers and hints
     * @param broken how many more brushes it has whose planes enclose no volume, which compilers drop too
     */
    public record Entity(Map<String, String> keys, List<Brush> brushes, List<Patch> patches, int ignored, int broken) {
        /** In lower case; empty if it has none. */
        public String className() {
            return keys.getOrDefault("classname", "").toLowerCase(Locale.ROOT);
        }

        /** Whether a compiler merges it into the level itself. Doors, lifts and triggers are not merged. */
        public boolean isPartOfWorld() {
            return WORLD_CLASSES.contains(className());
        }
    }

    public MapFile {
        entities = List.copyOf(entities);
    }

    /**
     * Reads a file, which may be gzipped.
     *
     * @throws BadInputException naming the line that cannot be read
     */
    public static MapFile read(Path file) {
        return parse(file.toString(), InputFile.text(file));
    }

    /**
     * Reads text.
     *
     * @param source its name in messages
     */
    public static MapFile parse(String source, String text) {
        // Counted first, since a level past the limit might not fit in memory.
        if (BRUSH_START.matcher(text).results().count() > MAX_BRUSHES) {
            throw new BadInputException(source, "has more than the limit of " + MAX_BRUSHES + " brushes");
        }
        return new MapFile(new MapParser(new MapTokens(source, text)).entities());
    }

    /** The level itself: see {@link Entity#isPartOfWorld}. */
    public BrushLevel world() {
        return level(Entity::isPartOfWorld);
    }

    /** The brushes and patches of the chosen entities, in file order. */
    public BrushLevel level(Predicate<Entity> collides) {
        List<Entity> chosen = entities.stream().filter(collides).toList();
        return new BrushLevel(
                chosen.stream().flatMap(entity -> entity.brushes().stream()).toList(),
                chosen.stream().flatMap(entity -> entity.patches().stream()).toList(),
                starts());
    }

    /** The places where players enter, the single player's first. */
    public List<BrushLevel.Start> starts() {
        return entities.stream()
                .filter(entity -> START_CLASSES.contains(entity.className()))
                .sorted(Comparator.comparingInt(entity -> START_CLASSES.indexOf(entity.className())))
                .flatMap(entity -> startOf(entity.keys()).stream())
                .toList();
    }

    private static Optional<BrushLevel.Start> startOf(Map<String, String> keys) {
        String[] words = keys.getOrDefault("origin", "").strip().split("\\s+", -1);
        if (words.length != 3) {
            return Optional.empty();
        }
        var origin = new Point(
                MapTokens.numberOrNaN(words[0]), MapTokens.numberOrNaN(words[1]), MapTokens.numberOrNaN(words[2]));
        double yaw = MapTokens.numberOrNaN(keys.getOrDefault("angle", "0").strip());
        return Brush.isInRange(origin)
                ? Optional.of(new BrushLevel.Start(origin, Double.isFinite(yaw) ? yaw : 0))
                : Optional.empty();
    }
}
