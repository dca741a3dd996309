package dev.footwork.cli.reach;

import dev.footwork.cli.run.LevelOptions;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.reach.Place;
import dev.footwork.reach.Zone;
import java.util.List;

/** How an engine's coordinates stand on the command line and on its map. */
enum Frame {
    /** The 3D controller. Its map shows x and z. */
    Y_UP,
    /** Quake and Doom. The height may be left out. */
    Z_UP,
    /** The 2D controller, whose Y is the negative of the level editor's. */
    EDITOR;

    List<Double> shown(Place place) {
        return this == EDITOR ? List.of(place.x(), 0 - place.y()) : List.of(place.x(), place.y(), place.z());
    }

    /** The map's second coordinate; its first is x. */
    double onMap(Place place) {
        return switch (this) {
            case Y_UP -> place.z();
            case Z_UP -> place.y();
            case EDITOR -> 0 - place.y();
        };
    }

    /** Reads two corners with a colon between them, or one point, which stands for all within {@code radius}. */
    Zone zone(String option, String text, double radius) {
        String[] corners = text.split(":", -1);
        List<Double> a = LevelOptions.point(option, corners[0]);
        List<Double> b = LevelOptions.point(option, corners[corners.length - 1]);
        if (corners.length > 2
                || a.size() != b.size()
                || a.size() < (this == Y_UP ? 3 : 2)
                || a.size() > mostNumbers()) {
            String point = this == Y_UP ? "X,Y,Z" : this == Z_UP ? "X,Y[,Z]" : "X,Y";
            throw new BadInputException(
                    option, "must be " + point + " or " + point + ":" + point + ", but is " + Printable.of(text));
        }
        double sign = this == EDITOR ? -1 : 1;
        Zone zone = a.size() == 2
                ? Zone.box(a.get(0), sign * a.get(1), b.get(0), sign * b.get(1))
                : Zone.box(a.get(0), a.get(1), a.get(2), b.get(0), b.get(1), b.get(2));
        return corners.length == 1 ? zone.grownBy(radius) : zone;
    }

    private int mostNumbers() {
        return this == EDITOR ? 2 : 3;
    }
}
