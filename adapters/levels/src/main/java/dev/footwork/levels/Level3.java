package dev.footwork.levels;

import dev.footwork.brushes.Material;
import dev.footwork.core.BadInputException;
import dev.footwork.motion.Character3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.Surface;
import java.nio.file.Path;
import java.util.List;

/** What collides in a 3D level, with Y up and in the file's own unit. Immutable: any number of worlds can share it. */
public final class Level3 {
    /** The length of one of Doom's and Quake's map units, in metres. */
    public static final double MAP_UNIT = 1 / 32.0;

    /** Settings do not name their unit, but no body in metres is this tall, and none in map units is shorter. */
    private static final double LEAST_HEIGHT_IN_MAP_UNITS = 12;

    /** All of one material. {@link Shape#forEachTriangle} gives it to a renderer; {@code CLIP} is invisible. */
    public record Part(Material material, Shape shape) {}

    /**
     * A place for the middle of the feet.
     *
     * @param yaw in degrees: 0 faces -Z, and it grows to the left
     */
    public record Start(double x, double y, double z, double yaw) {}

    /** A name by which the file's geometry can be chosen, and whether it was. */
    public record Layer(String name, boolean collides) {}

    private final String source;
    private final String format;
    private final double unitSize;
    private final List<Part> parts;
    private final List<Start> starts;
    private final List<Layer> layers;
    private final List<Path> files;

    Level3(
            String source,
            String format,
            double unitSize,
            List<Part> parts,
            List<Start> starts,
            List<Layer> layers,
            List<Path> files) {
        if (!(unitSize > 0 && Double.isFinite(unitSize))) {
            throw new IllegalArgumentException("a unit must be longer than 0 m, but is " + unitSize);
        }
        this.source = source;
        this.format = format;
        this.unitSize = unitSize;
        this.parts = List.copyOf(parts);
        this.starts = List.copyOf(starts);
        this.layers = List.copyOf(layers);
        this.files = List.copyOf(files);
    }

    /** A new world of 60 ticks a second with this level in it. */
    public World3 world() {
        return addTo(new World3());
    }

    /** A new world of 1 to 10,000 ticks a second with this level in it. */
    public World3 world(double ticksPerSecond) {
        return addTo(new World3(ticksPerSecond));
    }

    /** Adds one collider for each part, with the part as its user data, and returns {@code world}. */
    public World3 addTo(World3 world) {
        for (Part part : parts) {
            Collider collider = world.add(part.shape()).setUserData(part);
            if (part.material().isLiquid()) {
                collider.setRole(Role.WATER);
            } else if (part.material() == Material.SLICK) {
                collider.setSurface(Surface.SLICK);
            } else if (part.material() == Material.LADDER) {
                world.add(part.shape()).setUserData(part).setRole(Role.LADDER); // Beside the solid one.
            }
        }
        return world;
    }

    /** Spawns a character at the {@link #start}, with its settings {@linkplain #fit fitted} to the level. */
    public Character3 spawn(World3 world, MotionSettings settings) {
        Start start = start();
        return world.spawn(fit(settings), start.x(), start.y(), start.z());
    }

    /**
     * The same movement in this level's unit, for {@link Character3#setSettings} and {@link World3#spawn}. A body of 12 or
     * more is taken to be in map units, any other in metres.
     */
    public MotionSettings fit(MotionSettings settings) {
        double theirs = settings.get(MotionSettings.BODY_HEIGHT) >= LEAST_HEIGHT_IN_MAP_UNITS ? MAP_UNIT : 1;
        return theirs == unitSize ? settings : settings.scaled(theirs / unitSize);
    }

    /**
     * The first start that the file marks, or else the middle of its largest floor triangle with room to stand.
     *
     * @throws BadInputException if there is neither
     */
    public Start start() {
        return starts.stream()
                .findFirst()
                .or(() -> FloorFinder.find(this))
                .orElseThrow(() ->
                        new BadInputException(source, "has no start point and no floor with room; say where to start"));
    }

    /** The starts that the file marks, the single player's first. */
    public List<Start> starts() {
        return starts;
    }

    /** At least one, and at most one for each material. */
    public List<Part> parts() {
        return parts;
    }

    /** In the order of the file. */
    public List<Layer> layers() {
        return layers;
    }

    /** The files that were read: the level's own, then the buffers of a .gltf. None if it was made in memory. */
    public List<Path> files() {
        return files;
    }

    /** The kind of file, for people: {@code glTF}, say. */
    public String format() {
        return format;
    }

    /** The length of one unit in metres: 1 in glTF and OBJ, {@link #MAP_UNIT} in Doom's and Quake's formats. */
    public double unitSize() {
        return unitSize;
    }

    /** The same level, taken to be in another unit. No coordinate changes. */
    public Level3 withUnitSize(double metres) {
        return new Level3(source, format, metres, parts, starts, layers, files);
    }
}
