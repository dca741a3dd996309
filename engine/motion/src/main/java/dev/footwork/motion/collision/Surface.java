package dev.footwork.motion.collision;

/**
 * What a collider is like to walk on.
 *
 * @param grip multiplies friction: 1 is normal, 0.1 is ice and 0 is slick
 * @param conveyorX with {@code conveyorZ}, the speed at which it carries a walker, along the collider's own axes
 */
public record Surface(double grip, double conveyorX, double conveyorZ) {
    public static final Surface NORMAL = new Surface(1, 0, 0);
    public static final Surface ICE = new Surface(0.1, 0, 0);
    public static final Surface SLICK = new Surface(0, 0, 0);

    public Surface {
        Limits.requireFinite("a surface", grip, conveyorX, conveyorZ);
        if (grip < 0) {
            throw new IllegalArgumentException("grip must be at least 0, but is " + grip);
        }
    }

    /** The same with another grip. */
    public Surface withGrip(double grip) {
        return new Surface(grip, conveyorX, conveyorZ);
    }

    /** The same as a conveyor, in units a second. */
    public Surface withConveyor(double speedX, double speedZ) {
        return new Surface(grip, speedX, speedZ);
    }
}
