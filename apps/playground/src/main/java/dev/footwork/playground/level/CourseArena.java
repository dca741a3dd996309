package dev.footwork.playground.level;

import dev.footwork.brushes.MapFile;
import dev.footwork.cli.run.LevelKind;
import dev.footwork.levels.Level3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.course.Course;
import dev.footwork.quake.world.QuakeLevel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@link Yard}, played as a .map source, so that the exact rules and {@code footwork run} can play it too. */
final class CourseArena extends Arena3 {
    private static final double METRE = 1 / Level3.MAP_UNIT;

    private final Export export;
    private final List<Stop> stops = new ArrayList<>();

    CourseArena(Export export, Level3 level) {
        super(level);
        this.export = export;
        for (Course.Station station : Course.stations()) {
            stops.add(inMapUnits(
                    new Stop(station.name(), Place.at(station.x(), station.y(), station.z(), 0), station.hint())));
        }
        stops.add(inMapUnits(Yard.STOP));
    }

    static Export asMap() {
        var map = new MapText(METRE);
        for (Yard.Solid solid : Yard.solids()) {
            String texture = switch (solid.paint()) {
                case WATER -> "*water";
                case SLICK -> "common/slick";
                default -> solid.paint().name().toLowerCase(Locale.ROOT);
            };
            map.addPrism(texture, solid.outline(), solid.along());
        }
        return new Export("map", map.text(Place.at(0, 0, 0, 0)));
    }

    @Override
    public String title() {
        return Arenas.COURSE;
    }

    @Override
    public Optional<LevelKind.Choice> source() {
        return Optional.empty();
    }

    @Override
    public List<Path> files() {
        return List.of();
    }

    @Override
    public List<Stop> stops() {
        return Collections.unmodifiableList(stops);
    }

    @Override
    public boolean isFinish(Place place) {
        return Course.isFinished(place.x() / METRE, place.y() / METRE, place.z() / METRE);
    }

    @Override
    public List<Command> demo() {
        return Course.recordedRun().stream().map(TunedRunner::commandOf).toList();
    }

    @Override
    public Optional<Export> export(Feel feel) {
        return Optional.of(export);
    }

    @Override
    public List<Piece> pieces() {
        return Yard.solids().stream()
                .map(solid -> new Piece(solid.paint(), shapeOf(solid)))
                .toList();
    }

    @Override
    Brushes readBrushes() {
        return new Brushes(QuakeLevel.of(MapFile.parse(title(), export.text()).world()), 1, Optional.of(export));
    }

    private static Shape shapeOf(Yard.Solid solid) {
        return Shape.convex(solid.outline().stream()
                .flatMap(corner -> Stream.of(corner, corner.plus(solid.along())))
                .flatMapToDouble(corner -> Arrays.stream(new double[] {corner.x(), corner.y(), corner.z()}))
                .map(metres -> metres * METRE)
                .toArray());
    }

    private static Stop inMapUnits(Stop stop) {
        Place at = stop.place();
        return new Stop(stop.name(), Place.at(at.x() * METRE, at.y() * METRE, at.z() * METRE, at.yaw()), stop.hint());
    }
}
