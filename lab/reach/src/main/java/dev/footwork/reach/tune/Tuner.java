package dev.footwork.reach.tune;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Setting.Quantity;
import dev.footwork.core.Settings;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Physics;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.Shape2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TileSettings;
import dev.footwork.tiles.World2;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Finds the settings that give wanted figures. It runs the real controller for each guess, so the answer holds with
 * every other setting as it is. Immutable.
 *
 * @param <S> the controller's settings
 */
public final class Tuner<S extends Settings<S>> {
    /** The relative error at which a figure is met. */
    private static final double MET = 1e-5;

    /** The length of the floor, in body heights. */
    private static final double FLOOR = 5_000;

    /** Which setting moves each figure. */
    private record Levers(Quantity speed, Quantity start, Quantity stop, Quantity height, Quantity gravity) {}

    private final S start;
    private final Levers levers;
    private final List<Quantity> usual;
    private final UnaryOperator<S> follow;
    private final Function<S, Map<Measure, Double>> track;

    private Tuner(
            S start,
            Levers levers,
            List<Quantity> usual,
            UnaryOperator<S> follow,
            Function<S, Map<Measure, Double>> track) {
        this.start = start;
        this.levers = levers;
        this.usual = usual;
        this.follow = follow;
        this.track = track;
    }

    /** For the 3D controller. A top speed in the air that equals the ground's stays equal to it. */
    public static Tuner<MotionSettings> of(MotionSettings start, double ticksPerSecond) {
        Function<MotionSettings, Map<Measure, Double>> track = settings -> measure(settings, ticksPerSecond);
        if (start.get(MotionSettings.PHYSICS) == Physics.DOOM) {
            var levers = new Levers(
                    MotionSettings.DOOM_FORWARD_SPEED,
                    MotionSettings.DOOM_FRICTION,
                    MotionSettings.DOOM_FRICTION,
                    MotionSettings.DOOM_JUMP_HEIGHT,
                    MotionSettings.DOOM_GRAVITY);
            var usual = List.of(MotionSettings.DOOM_SIDE_SPEED, MotionSettings.DOOM_AIR_CONTROL);
            return new Tuner<>(start, levers, usual, UnaryOperator.identity(), track);
        }
        MotionSettings.Context ground = MotionSettings.GROUND;
        MotionSettings.Context air = MotionSettings.AIR;
        boolean isTied = start.get(air.maxSpeed()) == start.get(ground.maxSpeed());
        return new Tuner<>(
                start,
                new Levers(
                        ground.maxSpeed(),
                        ground.acceleration(),
                        ground.friction(),
                        MotionSettings.JUMP_HEIGHT,
                        MotionSettings.GRAVITY),
                List.of(
                        ground.stopSpeed(),
                        air.acceleration(),
                        air.maxSpeed(),
                        MotionSettings.JUMP_RELEASE_FACTOR,
                        MotionSettings.CROUCH.maxSpeed()),
                settings -> isTied ? settings.with(air.maxSpeed(), settings.get(ground.maxSpeed())) : settings,
                track);
    }

    /** For the 2D controller. Lengths are in tiles. */
    public static Tuner<TileSettings> of(TileSettings start, double ticksPerSecond) {
        return new Tuner<>(
                start,
                new Levers(
                        TileSettings.GROUND_MAX_SPEED,
                        TileSettings.GROUND_TIME_TO_SPEED,
                        TileSettings.GROUND_TIME_TO_STOP,
                        TileSettings.JUMP_HEIGHT,
                        TileSettings.GRAVITY),
                List.of(
                        TileSettings.AIR_TIME_TO_SPEED,
                        TileSettings.AIR_MAX_FALL_SPEED,
                        TileSettings.JUMP_RELEASE_FACTOR),
                UnaryOperator.identity(),
                settings -> measure(settings, ticksPerSecond));
    }

    /** The settings that this starts from. */
    public S start() {
        return start;
    }

    /** Every figure of some settings. */
    public Map<Measure, Double> measure(S settings) {
        return track.apply(settings);
    }

    /**
     * The settings that come nearest to some figures; {@link #measure} them for the remaining error. One setting changes
     * for each figure. The jump's distance is met by gravity, or by the speed if the time to the peak is wanted too.
     *
     * @throws IllegalArgumentException if a figure is not above 0
     */
    public S tune(Map<Measure, Double> wanted) {
        Map<Measure, Double> figures = new EnumMap<>(Measure.class);
        figures.putAll(wanted);
        figures.forEach((measure, value) -> {
            if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
                throw new IllegalArgumentException(measure + " must be finite and above 0, but is " + value);
            }
        });
        List<Quantity> knobs = figures.keySet().stream()
                .map(measure -> leverOf(measure, figures))
                .distinct()
                .toList();
        var fitter = new Fitter<S>(start, knobs, MET, settings -> {
            Map<Measure, Double> measured = measure(follow.apply(settings));
            return figures.entrySet().stream()
                    .mapToDouble(figure -> miss(measured.getOrDefault(figure.getKey(), 0.0), figure.getValue()))
                    .toArray();
        });
        return knobs.isEmpty() ? start : follow.apply(fitter.tidy(fitter.improve(start)));
    }

    /** The settings that running and jumping show: those that a {@link TraceFit} should vary, for want of a choice. */
    public List<Quantity> usualSettings() {
        var own = List.of(levers.speed(), levers.start(), levers.stop(), levers.height(), levers.gravity());
        return Stream.concat(own.stream(), usual.stream()).distinct().toList();
    }

    /** Half and double miss alike, and a figure of 0 misses by a finite amount. */
    private static double miss(double measured, double wanted) {
        return PortableMath.log(Math.max(measured / wanted, 1e-9));
    }

    private Quantity leverOf(Measure measure, Map<Measure, Double> wanted) {
        return switch (measure) {
            case SPEED -> levers.speed();
            case TIME_TO_SPEED -> levers.start();
            case STOPPING_DISTANCE -> levers.stop();
            case JUMP_HEIGHT -> levers.height();
            case TIME_TO_PEAK -> levers.gravity();
            case JUMP_DISTANCE -> wanted.containsKey(Measure.TIME_TO_PEAK) ? levers.speed() : levers.gravity();
        };
    }

    private static Map<Measure, Double> measure(MotionSettings settings, double rate) {
        double size = settings.get(MotionSettings.BODY_HEIGHT);
        var world = new World3(rate);
        world.add(Shape.box(-size, -size, -size, FLOOR * size, 0, size));
        world.spawn(settings, 0, 0, 0);
        var run = new Input3().yaw(-90).move(0, 1);
        return Track.measure(
                world,
                new Track.Keys<>(
                        new Input3().yaw(-90), run, new Input3().set(run).jump(true)),
                rate);
    }

    private static Map<Measure, Double> measure(TileSettings settings, double rate) {
        double size = settings.get(TileSettings.BODY_HEIGHT);
        Shape2 floor = Shape2.rectangle(-size, -size, FLOOR * size, size);
        World2 world = World2.of(TileMap.builder(1).shape(floor).build(), rate);
        world.spawn(settings, 0, 0);
        return Track.measure(
                world,
                new Track.Keys<>(
                        new Input2(),
                        new Input2().move(1, 0),
                        new Input2().move(1, 0).jump(true)),
                rate);
    }
}
