package dev.footwork.tas.tricks;

/** One of the map's axes. Most tricks work along one, and the same along the other. */
enum Axis {
    X("east", "west"),
    Y("north", "south");

    private final String rising;
    private final String falling;

    Axis(String rising, String falling) {
        this.rising = rising;
        this.falling = falling;
    }

    /** The axis on which a vector is longer. */
    static Axis mainOf(Point vector) {
        return Math.abs(vector.x()) >= Math.abs(vector.y()) ? X : Y;
    }

    Axis other() {
        return this == X ? Y : X;
    }

    int of(Point point) {
        return this == X ? point.x() : point.y();
    }

    Point shifted(Point point, int by) {
        return with(point, of(point) + by);
    }

    Point with(Point point, int value) {
        return this == X ? new Point(value, point.y()) : new Point(point.x(), value);
    }

    /** The compass direction of a move along this axis. */
    String direction(int move) {
        return move > 0 ? rising : falling;
    }
}
