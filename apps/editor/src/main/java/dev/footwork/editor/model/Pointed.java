package dev.footwork.editor.model;

import dev.footwork.cli.plot.DoomMap;
import dev.footwork.cli.plot.Outlines;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Terrain;
import dev.footwork.tas.scan.Find;
import dev.footwork.tas.scan.Spot;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What lies at a point of the map, and what can be done with it.
 *
 * @param words a heading, and then its state
 * @param subject null for a gap, for the void, and for a thing that the map did not place
 * @param outline in map units
 */
public record Pointed(List<String> words, @Nullable Subject subject, Shape outline, List<Aim> aims) {
    /**
     * A search on offer.
     *
     * @param target for {@link SearchForm}; empty if the goal is given by conditions
     * @param goal likewise
     */
    public record Aim(String title, String target, String goal) {
        static Aim named(String title, String target) {
            return new Aim(title, target, "");
        }
    }

    /** A gap is pointed at near this spot, in its mouth. */
    public static Point2D mouthOf(Find gap) {
        Spot mouth = gap.at().moved(gap.direction(), Math.min(gap.length() / 2, 16 * Fixed.UNIT));
        return new Point2D.Double(DoomMap.units(mouth.x()), DoomMap.units(mouth.y()));
    }

    /** The square that a thing takes up, in map units. */
    public static Rectangle2D boxOf(Thing thing) {
        double half = DoomMap.units(thing.radius());
        return new Rectangle2D.Double(
                DoomMap.units(thing.x()) - half, DoomMap.units(thing.y()) - half, 2 * half, 2 * half);
    }

    public static Line2D segmentOf(MapData.Line line) {
        return new Line2D.Double(
                DoomMap.units(line.x1()), DoomMap.units(line.y1()), DoomMap.units(line.x2()), DoomMap.units(line.y2()));
    }

    public static Path2D floorOf(Terrain terrain, int sector) {
        var floor = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (double[] ring : Outlines.of(sector, terrain.level.sectorLines[sector])) {
            floor.moveTo(ring[0], ring[1]);
            for (int i = 2; i < ring.length; i += 2) {
                floor.lineTo(ring[i], ring[i + 1]);
            }
            floor.closePath();
        }
        return floor;
    }
}
