package dev.footwork.cli.run;

import dev.footwork.core.BadInputException;
import dev.footwork.core.InputCodec;
import dev.footwork.core.Setting;
import dev.footwork.core.Simulation;
import dev.footwork.levels.Level3;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Region;
import dev.footwork.plot.MapPlot;
import dev.footwork.profiles.Profiles;
import dev.footwork.reach.Place;
import dev.footwork.reach.Player;
import dev.footwork.reach.Reach;
import dev.footwork.reach.Zone;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The tunable 3D character, alone in a level. */
final class Level3Run implements PresetRun<Input3> {
    private static final double USUAL_RATE = 60;

    /** Doom's fastest strafe is the one input past 1. */
    private static final double MAX_SIDE = 1.25;

    private static final double MAX_YAW = 1e9;

    private final Level3 level;
    private final LevelKind.Start start;
    private final MotionSettings settings;
    private final World3 world;
    private final Character3 hero;
    private final FloorPlan.Footprints feet = new FloorPlan.Footprints();

    Level3Run(Level3 level, LevelKind.Start start, Consumer<String> warn) {
        this(level, start, start.settings(Presets.all()), warn);
    }

    private Level3Run(Level3 level, LevelKind.Start start, MotionSettings settings, Consumer<String> warn) {
        this.level = level;
        this.start = start;
        this.settings = settings;
        List<Double> at = start.at();
        if (at.size() == 2) {
            throw new BadInputException("--at", "needs X,Y,Z in a 3D level");
        }
        world = level.world(start.rate().orElse(USUAL_RATE));
        try {
            hero = at.isEmpty()
                    ? level.spawn(world, settings)
                    : world.spawn(level.fit(settings), at.get(0), at.get(1), at.get(2));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(
                    start.preset(), "does not fit this level's unit or this rate: " + e.getMessage());
        }
        if (hero.isStuck()) {
            warn.accept("the character starts inside a solid; the position is the middle of the feet, and Y is up");
        }
        feet.add(hero.x(), hero.z(), hero.y());
    }

    @Override
    public List<String> inputColumns() {
        return List.of("forward", "side", "up", "yaw", "pitch", "jump", "crouch", "dash");
    }

    @Override
    public Input3 read(InputRow row) {
        return new Input3()
                .move(row.number("side", -MAX_SIDE, MAX_SIDE), row.number("forward", -1, 1))
                .up(row.number("up", -1, 1))
                .yaw(row.number("yaw", -MAX_YAW, MAX_YAW))
                .pitch(row.number("pitch", -90, 90))
                .jump(row.flag("jump"))
                .crouch(row.flag("crouch"))
                .dash(row.flag("dash"));
    }

    @Override
    public Simulation<Input3> simulation() {
        return world;
    }

    @Override
    public InputCodec<Input3> codec() {
        return Input3.CODEC;
    }

    @Override
    public void step(Input3 input) {
        world.step(input);
        feet.add(hero.x(), hero.z(), hero.y());
    }

    @Override
    public String profile() {
        return Profiles.formatInFull(settings);
    }

    @Override
    public List<String> traceColumns() {
        return List.of("x", "y", "z", "vx", "vy", "vz", "ground", "state", "speed");
    }

    @Override
    public List<Object> traceValues() {
        return List.of(
                hero.x(),
                hero.y(),
                hero.z(),
                hero.vx(),
                hero.vy(),
                hero.vz(),
                hero.isGrounded(),
                hero.state(),
                hero.speed());
    }

    @Override
    public double ticksPerSecond() {
        return world.tickRate();
    }

    @Override
    public Sample sample() {
        return new Sample(hero.x(), hero.z(), hero.speed());
    }

    @Override
    public boolean hasFallenOut() {
        double head = hero.y() + hero.body().height();
        return level.parts().stream()
                .allMatch(part -> head < part.shape().bounds().minY());
    }

    @Override
    public String unit() {
        return Level3Kind.unitOf(level);
    }

    @Override
    public MapPlot map() {
        return mapAround(feet);
    }

    @Override
    public MapPlot map(List<Place> places) {
        var prints = new FloorPlan.Footprints();
        places.forEach(place -> prints.add(place.x(), place.z(), place.y()));
        return mapAround(prints);
    }

    @Override
    public MotionSettings settings() {
        return settings;
    }

    @Override
    public Level3Run afresh(Map<Setting.Quantity, Double> changes) {
        return new Level3Run(level, start, settings.withAll(changes), warning -> {});
    }

    @Override
    public Reach<Input3> reach() {
        Zone box = level.parts().stream()
                .map(part -> boxOf(part.shape().bounds()))
                .reduce(Zone::union)
                .orElseThrow();
        return Reach.of(() -> Player.of(afresh(Map.of()).world)).withinLevel(box);
    }

    private static Zone boxOf(Region box) {
        return Zone.box(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }

    private MapPlot mapAround(FloorPlan.Footprints prints) {
        return Level3Kind.planOf(level)
                .around(prints, hero.settings().get(MotionSettings.BODY_HEIGHT))
                .yDown()
                .unit(unit());
    }

    @Override
    public List<Path> otherInputs() {
        return level.files();
    }
}
