package dev.footwork.tilemaps;

import dev.footwork.core.BadInputException;
import dev.footwork.tilemaps.internal.Counted;
import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Rect2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.World2;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What is kept of a level once it has been read.
 *
 * @param source names it in messages
 */
record ReadLevel(
        String source,
        TileMap map,
        List<Marker> markers,
        String choice,
        List<LayerUse> layers,
        List<String> warnings,
        List<Path> files,
        Map<String, Object> facts)
        implements TileLevel, Counted {
    /** In tiles. A body that must be moved further to fit may well come out on the far side of a wall. */
    private static final double MAX_NUDGE = 2;

    /** In tiles. A level may be one flat floor, so only a body above this height is held against the level's. */
    private static final double GIANT = 8;

    @Override
    public Character2 spawn(World2 world, TileSettings settings) {
        if (dwarfsTheLevel(settings.get(TileSettings.BODY_HEIGHT))) {
            throw misfit(settings, "is taller than the whole level");
        }
        Marker start = markedStart()
                .or(() -> roomFor(settings))
                .orElseThrow(() ->
                        new BadInputException(source, "has no start point and no floor with room; say where to start"));
        Character2 hero = world.spawn(settings, start.x(), start.y());
        double nudge = Math.abs(hero.x() - start.x()) + Math.abs(hero.y() - start.y());
        if (hero.isStuck() || nudge > MAX_NUDGE * map.tileHeight()) {
            world.remove(hero);
            throw misfit(settings, "does not fit at the start");
        }
        return hero;
    }

    @Override
    public String toString() {
        return source;
    }

    private boolean dwarfsTheLevel(double tiles) {
        if (tiles <= GIANT) {
            return false;
        }
        Rect2 bounds = map.bounds();
        return tiles * map.tileHeight() > bounds.top() - bounds.bottom();
    }

    private BadInputException misfit(TileSettings settings, String cause) {
        return new BadInputException(
                source,
                String.format(
                        Locale.ROOT,
                        "a body of %s by %s tiles %s; sizes are in tiles, not pixels",
                        settings.get(TileSettings.BODY_WIDTH),
                        settings.get(TileSettings.BODY_HEIGHT),
                        cause));
    }
}
