package dev.footwork.editor.model;

import dev.footwork.cli.plot.DoomMap;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Fixed;
import dev.footwork.tas.scan.Find;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds what is pointed at in the level at the cursor: a gap before a thing, a thing before a line, else the floor. */
public final class Pointer {
    private final World world;
    private final Thing body;
    private final Readings readings;
    private final List<Find> gaps;

    public Pointer(Session session, List<Find> gaps, boolean raw) {
        readings = new Readings(session, raw);
        world = session.game().world();
        body = session.game().player(session.slot()).body();
        this.gaps = gaps;
    }

    /** The point and the {@code reach} within which a line or a gap counts are in map units. */
    public Optional<Pointed> at(Point2D point, double reach) {
        return gap(point, reach)
                .or(() -> thing(point))
                .or(() -> line(point, reach))
                .or(() -> floor(point));
    }

    private Optional<Pointed> gap(Point2D point, double reach) {
        return gaps.stream()
                .filter(gap -> Pointed.mouthOf(gap).distance(point) <= reach * 1.5)
                .min(Comparator.<Find>comparingDouble(
                                gap -> Pointed.mouthOf(gap).distance(point))
                        .thenComparingDouble(
                                gap -> Point2D.distance(gap.at().x(), gap.at().y(), body.x(), body.y())))
                .map(gap -> {
                    String place = gap.at().x() / Fixed.UNIT + "," + gap.at().y() / Fixed.UNIT;
                    Point2D mouth = Pointed.mouthOf(gap);
                    double half = DoomMap.units(body.radius());
                    return new Pointed(
                            List.of("gap at " + place, "going " + gap.direction()),
                            null,
                            new Rectangle2D.Double(mouth.getX() - half, mouth.getY() - half, 2 * half, 2 * half),
                            List.of(Pointed.Aim.named("Glide through this gap", "through " + place)));
                });
    }

    private Optional<Pointed> thing(Point2D point) {
        Thing nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            double distance = point.distance(DoomMap.units(thing.x()), DoomMap.units(thing.y()));
            if (thing != body
                    && DoomMap.markOf(thing) != null
                    && distance < least
                    && Pointed.boxOf(thing).contains(point)) {
                nearest = thing;
                least = distance;
            }
        }
        return Optional.ofNullable(nearest).map(this::pointedAt);
    }

    private Pointed pointedAt(Thing thing) {
        int index = thing.spot();
        if (index < 0) {
            return new Pointed(readings.of(thing), null, Pointed.boxOf(thing), List.of());
        }
        Pointed.Aim aim = thing.has(Flags.SPECIAL)
                ? Pointed.Aim.named("Take this item", "take " + index)
                : thing.has(Flags.SHOOTABLE)
                        ? Pointed.Aim.named("Kill it in fewer shots", "kill " + index)
                        : Pointed.Aim.named("Thingrun along it", "thingrun " + index);
        return pointedAt(Subject.Kind.THING, index, Pointed.boxOf(thing), List.of(aim));
    }

    private Optional<Pointed> line(Point2D point, double reach) {
        List<MapData.Line> lines = world.map().lines();
        return IntStream.range(0, lines.size())
                .filter(index -> Pointed.segmentOf(lines.get(index)).ptSegDist(point) <= reach)
                .boxed()
                .min(Comparator.comparingDouble(
                        index -> Pointed.segmentOf(lines.get(index)).ptSegDist(point)))
                .map(index ->
                        pointedAt(Subject.Kind.LINE, index, Pointed.segmentOf(lines.get(index)), aimsAtLine(index)));
    }

    private List<Pointed.Aim> aimsAtLine(int index) {
        List<Pointed.Aim> aims = new ArrayList<>();
        LineSpecial special = LineSpecial.of(world.terrain.lineSpecials.get(index));
        if (special != null && special.trigger() == LineSpecial.Trigger.WALK) {
            aims.add(Pointed.Aim.named("Skip this line", "skip " + index));
            aims.add(new Pointed.Aim("Set it off", "", "act:" + index));
            return aims;
        }
        if (special != null && special.isPressed()) {
            aims.add(Pointed.Aim.named("Press it", "press " + index));
        }
        if (special != null && world.terrain.level.lines[index].hasBack()) {
            aims.add(Pointed.Aim.named("Boost at it", "boost " + index));
        }
        DoomMap.Mark mark = DoomMap.markOf(world, world.terrain.level.lines[index]);
        if (mark != null && mark != DoomMap.Mark.STEP) {
            aims.add(Pointed.Aim.named("Get flush with this wall", "flush " + index));
            aims.add(Pointed.Aim.named("Wallrun along it", "wallrun " + index));
            aims.add(Pointed.Aim.named("Hit it and keep the most speed", "keep-speed " + index));
            aims.add(Pointed.Aim.named("Hit it and lose the most speed", "lose-speed " + index));
        }
        return aims;
    }

    private Optional<Pointed> floor(Point2D point) {
        int sector = world.terrain.sectorAt((int) (point.getX() * Fixed.UNIT), (int) (point.getY() * Fixed.UNIT));
        Path2D floor = Pointed.floorOf(world.terrain, sector);
        // The game gives a sector to every point, even in the void.
        if (!floor.contains(point)) {
            return Optional.empty();
        }
        long x = Math.round(point.getX());
        long y = Math.round(point.getY());
        List<Pointed.Aim> aims = List.of(
                new Pointed.Aim("Get to this point", "", "to:" + x + ":" + y + "<=8"),
                Pointed.Aim.named("Rocket jump to it", "rocket-jump " + x + "," + y));
        return Optional.of(pointedAt(Subject.Kind.SECTOR, sector, floor, aims));
    }

    private Pointed pointedAt(Subject.Kind kind, int index, Shape outline, List<Pointed.Aim> aims) {
        var subject = new Subject(world.map().name(), kind, index);
        return new Pointed(readings.of(subject), subject, outline, aims);
    }
}
