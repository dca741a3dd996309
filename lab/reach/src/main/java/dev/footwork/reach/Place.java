package dev.footwork.reach;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.stream.Collectors;

/** A point in the simulation's own coordinates. In 2D, Y is up and {@code z} is 0. */
public record Place(double x, double y, double z) {
    public double distanceTo(Place other) {
        double dx = x - other.x;
        double dy = y - other.y;
        double dz = z - other.z;
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    /** Such as {@code (1.5, -2, 0)}, to a thousandth. */
    @Override
    public String toString() {
        return text(x, y, z);
    }

    static String text(double... coordinates) {
        return Arrays.stream(coordinates)
                .mapToObj(value -> Double.isFinite(value)
                        ? BigDecimal.valueOf(value)
                                .setScale(3, RoundingMode.HALF_UP)
                                .stripTrailingZeros()
                                .toPlainString()
                        : String.valueOf(value))
                .collect(Collectors.joining(", ", "(", ")"));
    }
}
