package dev.footwork.reach;

import dev.footwork.core.PortableMath;

/** Which way is up. The other two axes make the plan, on which a heading of 0 is +X. */
public enum Axes {
    /** A heading of 90 is +Z. */
    Y_UP,
    /** A heading of 90 is +Y. Also for a 2D game that is seen from above. */
    Z_UP,
    /** A 2D game seen from the side, with Y up. The only headings are 0 and 180. */
    SIDE;

    public double height(Place place) {
        return this == Z_UP ? place.z() : place.y();
    }

    /** A place with another height. */
    Place atHeight(Place place, double height) {
        return this == Z_UP ? new Place(place.x(), place.y(), height) : new Place(place.x(), height, place.z());
    }

    /** The plan's second coordinate. */
    double across(Place place) {
        return this == Z_UP ? place.y() : place.z();
    }

    double heading(Place from, Place to) {
        return PortableMath.atan2Degrees(across(to) - across(from), to.x() - from.x());
    }

    double planDistance(Place from, Place to) {
        return PortableMath.length(to.x() - from.x(), across(to) - across(from));
    }
}
