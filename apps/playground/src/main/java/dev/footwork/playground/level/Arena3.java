package dev.footwork.playground.level;

import dev.footwork.cli.run.RunSetup;
import dev.footwork.core.BadInputException;
import dev.footwork.levels.Level3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Shape;
import dev.footwork.quake.Rules;
import dev.footwork.quake.world.QuakeLevel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A 3D level, for the tunable controller and for the exact rules. */
public abstract sealed class Arena3 implements Arena permits FileArena, CourseArena {
    /** What a surface is, to colour it by. */
    public enum Paint {
        FLOOR,
        OBSTACLE,
        WALL,
        FINISH,
        SLICK,
        LADDER,
        WATER,
        SLIME,
        LAVA
    }

    /** Something to draw. */
    public record Piece(Paint paint, Shape shape) {}

    /**
     * The level for the exact rules.
     *
     * @param scale level units in one of the games'
     */
    record Brushes(QuakeLevel level, double scale, Optional<Export> export) {}

    private static final List<Feel> FEELS = Stream.concat(
                    Feel.Tuned.eachOf(Presets.all(), Presets.parkour()).stream(),
                    Stream.of(Rules.values()).map(Feel.Exact::new))
            .toList();
    private static final double METRES_TO_FALL = 4;
    /** No body in metres is this tall. */
    private static final double LEAST_HEIGHT_IN_MAP_UNITS = 12;

    private final Level3 level;
    private final double lowest;
    private @Nullable Brushes brushes;

    Arena3(Level3 level) {
        this.level = level;
        lowest = level.parts().stream()
                .mapToDouble(part -> part.shape().bounds().minY())
                .min()
                .orElseThrow();
    }

    public abstract List<Piece> pieces();

    /** Called once, when the exact rules are first chosen. */
    abstract Brushes readBrushes();

    public final Level3 level() {
        return level;
    }

    /** The least Y of its geometry. */
    public final double lowest() {
        return lowest;
    }

    /** The level's units in one metre. */
    public final double metre() {
        return 1 / level.unitSize();
    }

    @Override
    public final List<Feel> feels() {
        return FEELS;
    }

    @Override
    public final Runner3<?> spawn(Feel feel, Place place, double rate) {
        if (feel instanceof Feel.Exact exact) {
            return new ExactRunner(level, brushes().level(), brushes().scale(), exact.rules(), place, rate);
        }
        if (!(((Feel.Tuned<?>) feel).settings() instanceof MotionSettings settings)) {
            throw new BadInputException(title(), "is a 3D level, which those settings cannot play");
        }
        try {
            return new TunedRunner(level, settings, place, rate);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(feel.name(), "does not fit this level's unit: " + e.getMessage());
        }
    }

    @Override
    public final Place startOf(RunSetup setup) {
        List<Double> at = setup.at();
        if (at.size() != 3) {
            return stops().get(0).place();
        }
        if (setup.controller() instanceof RunSetup.Exact exact) {
            List<Double> velocity = exact.velocity().size() == 3 ? exact.velocity() : List.of(0.0, 0.0, 0.0);
            return ExactRunner.placeOf(at, velocity, 0, brushes().scale());
        }
        return Place.at(at.get(0), at.get(1), at.get(2), 0);
    }

    @Override
    public final boolean hasFallen(Place place) {
        return place.y() < lowest - METRES_TO_FALL * metre();
    }

    @Override
    public Optional<Export> export(Feel feel) {
        return feel instanceof Feel.Exact ? brushes().export() : Optional.empty();
    }

    /** Speed is shown in the unit that the settings are in. */
    @Override
    public final Scale scale(Feel feel) {
        boolean metric = feel instanceof Feel.Tuned<?> tuned
                && tuned.settings().get(MotionSettings.BODY_HEIGHT) < LEAST_HEIGHT_IN_MAP_UNITS;
        return metric ? new Scale("m/s", metre()) : new Scale("u/s", metre() * Level3.MAP_UNIT);
    }

    private Brushes brushes() {
        if (brushes == null) {
            brushes = readBrushes();
        }
        return brushes;
    }
}
