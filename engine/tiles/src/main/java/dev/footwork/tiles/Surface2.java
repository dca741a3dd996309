package dev.footwork.tiles;

import org.jspecify.annotations.Nullable;

/**
 * What a shape does to a character that stands on it or, if the shape is a zone, is inside it.
 *
 * @param grip scales how fast a character starts and stops: 1 is ordinary ground, 0 is perfect ice
 * @param conveyor world units a second by which a standing character is moved to the right
 * @param bounce the share of the speed of an impact that is given back; above 1 for a spring
 * @param water whether a character swims here
 * @param windX world units a second by which a character is blown to the right
 * @param windY the same, upwards
 * @param data the game's own, handed back with every contact
 */
public record Surface2(
        double grip,
        double conveyor,
        double bounce,
        boolean water,
        double windX,
        double windY,
        @Nullable Object data) {
    /** Has no effect. Derive others from it: {@code Surface2.NORMAL.withBounce(0.8)}. */
    public static final Surface2 NORMAL = new Surface2(1, 0, 0, false, 0, 0, null);

    public static final Surface2 ICE = NORMAL.withGrip(0.05);
    public static final Surface2 WATER = NORMAL.withWater(true);

    public Surface2 {
        Require.notNegative("grip", grip);
        Require.finite("conveyor", conveyor);
        Require.notNegative("bounce", bounce);
        Require.finite("windX", windX);
        Require.finite("windY", windY);
    }

    public Surface2 withGrip(double grip) {
        return new Surface2(grip, conveyor, bounce, water, windX, windY, data);
    }

    public Surface2 withConveyor(double conveyor) {
        return new Surface2(grip, conveyor, bounce, water, windX, windY, data);
    }

    public Surface2 withBounce(double bounce) {
        return new Surface2(grip, conveyor, bounce, water, windX, windY, data);
    }

    public Surface2 withWater(boolean water) {
        return new Surface2(grip, conveyor, bounce, water, windX, windY, data);
    }

    public Surface2 withWind(double windX, double windY) {
        return new Surface2(grip, conveyor, bounce, water, windX, windY, data);
    }

    public Surface2 withData(@Nullable Object data) {
        return new Surface2(grip, conveyor, bounce, water, windX, windY, data);
    }
}
