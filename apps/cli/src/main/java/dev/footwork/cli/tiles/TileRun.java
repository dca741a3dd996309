package dev.footwork.cli.tiles;

import dev.footwork.cli.run.InputRow;
import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.PresetRun;
import dev.footwork.core.BadInputException;
import dev.footwork.core.InputCodec;
import dev.footwork.core.PortableMath;
import dev.footwork.core.Setting;
import dev.footwork.core.Simulation;
import dev.footwork.plot.MapPlot;
import dev.footwork.profiles.Profiles;
import dev.footwork.reach.Place;
import dev.footwork.reach.Player;
import dev.footwork.reach.Reach;
import dev.footwork.tilemaps.Marker;
import dev.footwork.tilemaps.TileLevel;
import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.World2;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A character in a 2D level. The engine's Y is up, so each height changes its sign on the way in and out. */
public final class TileRun implements PresetRun<Input2> {
    private static final double USUAL_RATE = 60;
    private static final double MARGIN_IN_TILES = 4;

    private final LevelKind.Choice choice;
    private final TileLevel level;
    private final double rate;
    private final Place at;
    private final World2 world;
    private final Character2 hero;
    private final Bounds visited = new Bounds();

    TileRun(LevelKind.Choice choice, TileLevel level, LevelKind.Start start) {
        this.choice = choice;
        this.level = level;
        rate = start.rate().orElse(USUAL_RATE);
        world = level.world(rate);
        TileSettings settings = start.settings(TilePresets.all());
        if (choice.collide().isEmpty()) {
            choice.warn().accept("no --collide given, so this collides: " + level.choice());
        }
        at = startOf(settings, start.at());
        hero = world.spawn(settings, at.x(), at.y());
        if (hero.body().isStuck()) {
            throw new BadInputException(
                    choice.file().toString(),
                    "the start " + place(at.x(), at.y()) + " is deep in a solid; give another with --at");
        }
        if (Math.abs(hero.x() - at.x()) + Math.abs(hero.y() - at.y()) > 0.001) {
            choice.warn().accept("the body does not fit at the start, so it begins at " + place(hero.x(), hero.y()));
        }
        visited.include(hero.x(), hero.y());
    }

    private TileRun(TileRun like, TileSettings settings) {
        choice = like.choice;
        level = like.level;
        rate = like.rate;
        at = like.at;
        world = level.world(rate);
        hero = world.spawn(settings, at.x(), at.y());
        visited.include(hero.x(), hero.y());
    }

    @Override
    public List<String> inputColumns() {
        return List.of("side", "up", "jump", "crouch", "dash");
    }

    @Override
    public Input2 read(InputRow row) {
        return new Input2()
                .move(row.number("side", -1, 1), row.number("up", -1, 1))
                .jump(row.flag("jump"))
                .crouch(row.flag("crouch"))
                .dash(row.flag("dash"));
    }

    @Override
    public Simulation<Input2> simulation() {
        return world;
    }

    @Override
    public InputCodec<Input2> codec() {
        return Input2.CODEC;
    }

    @Override
    public void step(Input2 input) {
        world.step(input);
        visited.include(hero.x(), hero.y());
    }

    @Override
    public String profile() {
        return Profiles.formatInFull(hero.settings());
    }

    @Override
    public List<String> traceColumns() {
        return List.of("x", "y", "vx", "vy", "ground", "state", "wall");
    }

    @Override
    public List<Object> traceValues() {
        return List.of(
                hero.x(),
                0 - hero.y(),
                0 + hero.vx(),
                0 - hero.vy(),
                hero.isGrounded(),
                hero.state(),
                hero.body().wall());
    }

    @Override
    public double ticksPerSecond() {
        return rate;
    }

    @Override
    public Sample sample() {
        return new Sample(hero.x(), 0 - hero.y(), PortableMath.length(hero.vx(), hero.vy()));
    }

    @Override
    public String unit() {
        return "px";
    }

    @Override
    public MapPlot map() {
        return LevelPicture.collision(
                choice.file(),
                level,
                visited.grownBy(MARGIN_IN_TILES * level.map().tileHeight()));
    }

    @Override
    public List<Path> otherInputs() {
        return level.files();
    }

    @Override
    public MapPlot map(List<Place> places) {
        var bounds = new Bounds();
        places.forEach(place -> bounds.include(place.x(), place.y()));
        return LevelPicture.of(
                choice.file(),
                level,
                bounds.grownBy(MARGIN_IN_TILES * level.map().tileHeight()));
    }

    @Override
    public TileSettings settings() {
        return hero.settings();
    }

    @Override
    public TileRun afresh(Map<Setting.Quantity, Double> changes) {
        return new TileRun(this, settings().withAll(changes));
    }

    @Override
    public Reach<Input2> reach() {
        return Reach.of(() -> Player.of(afresh(Map.of()).world)).withinLevel(level.map());
    }

    @Override
    public boolean hasFallenOut() {
        return !settings().get(TileSettings.TOP_DOWN)
                && hero.y() + hero.body().height() < level.map().bounds().bottom();
    }

    public Landmarks landmarks() {
        return new Landmarks(choice, level);
    }

    private Place startOf(TileSettings settings, List<Double> at) {
        if (at.size() == 2) {
            return new Place(at.get(0), 0 - at.get(1), 0);
        }
        if (!at.isEmpty()) {
            throw new BadInputException("--at", "must be X,Y in a 2D level");
        }
        Marker start = level.markedStart().orElseGet(() -> {
            Marker room = level.roomFor(settings)
                    .orElseThrow(() -> new BadInputException(
                            choice.file().toString(),
                            "has no start and no floor with room for the body; give a start with --at"));
            choice.warn().accept("the level has no start, so the run begins at " + place(room.x(), room.y()));
            return room;
        });
        return new Place(start.x(), start.y(), 0);
    }

    private static String place(double x, double y) {
        return String.format(Locale.ROOT, "%.1f,%.1f", x, 0 - y);
    }
}
