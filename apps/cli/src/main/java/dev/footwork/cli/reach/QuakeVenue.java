package dev.footwork.cli.reach;

import dev.footwork.brushes.Bounds;
import dev.footwork.brushes.BrushLevel;
import dev.footwork.brushes.Point;
import dev.footwork.cli.run.FloorPlan;
import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.RunSetup;
import dev.footwork.core.BadInputException;
import dev.footwork.plot.MapPlot;
import dev.footwork.quake.Mode;
import dev.footwork.quake.QuakeInput;
import dev.footwork.quake.QuakePlayer;
import dev.footwork.quake.Rules;
import dev.footwork.quake.world.QuakeLevel;
import dev.footwork.reach.Place;
import dev.footwork.reach.Reach;
import dev.footwork.reach.Route;
import dev.footwork.reach.Zone;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One of the exact Quake games. */
final class QuakeVenue implements Venue<QuakeInput> {
    private static final double FEET = -24;

    private final LevelKind.Choice file;
    private final Rules rules;
    private final List<Double> at;
    private final QuakeLevel level;

    QuakeVenue(LevelKind.Choice file, Rules rules, List<Double> at) {
        this.file = file;
        this.rules = rules;
        this.at = at;
        level = QuakeLevel.read(file.file(), file.map());
        if (at.size() == 2) {
            throw new BadInputException("--at", "needs X,Y,Z in a 3D level");
        }
        if (at.isEmpty() && level.starts().isEmpty()) {
            throw new BadInputException(file.file().toString(), "has no start point; give --at X,Y,Z");
        }
        if (newPlayer().isStuck()) {
            file.warn().accept("the player starts inside a solid; the position is 24 units above the feet");
        }
    }

    @Override
    public Reach<QuakeInput> reach() {
        Reach<QuakeInput> reach = Reach.of(() -> new QuakeRunner(newPlayer()));
        BrushLevel shapes = level.geometry();
        List<Point> corners = Stream.concat(
                        shapes.brushes().stream().flatMap(brush -> brush.corners().stream()),
                        shapes.patches().stream().flatMap(patch -> patch.controls().stream()))
                .toList();
        if (corners.isEmpty()) {
            return reach;
        }
        Bounds box = Bounds.of(corners);
        return reach.withinLevel(new Zone(placeOf(box.min()), placeOf(box.max())));
    }

    @Override
    public Frame frame() {
        return Frame.Z_UP;
    }

    @Override
    public String title() {
        return file.name() + ", " + rules.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String unit() {
        return "units";
    }

    @Override
    public MapPlot map(List<Place> places) {
        var feet = new FloorPlan.Footprints();
        places.forEach(place -> feet.add(place.x(), place.y(), place.z() + FEET));
        return FloorPlan.of(level.geometry()).around(feet, QuakeRunner.HEIGHT).unit(unit());
    }

    @Override
    public byte[] recording(Route<QuakeInput> route) {
        var setup = new RunSetup(file, at, new RunSetup.Exact(rules, Mode.WALK, List.of(0.0, 0.0, 0.0)));
        return route.record(QuakeInput.CODEC, setup.description()).toBytes();
    }

    @Override
    public List<Path> inputs() {
        return List.of(file.file());
    }

    private QuakePlayer newPlayer() {
        var player = new QuakePlayer(rules, level);
        if (!at.isEmpty()) {
            player.setPosition(
                    at.get(0).floatValue(), at.get(1).floatValue(), at.get(2).floatValue());
        }
        return player;
    }

    private static Place placeOf(Point point) {
        return new Place(point.x(), point.y(), point.z());
    }
}
