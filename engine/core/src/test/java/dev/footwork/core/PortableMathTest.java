package dev.footwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class PortableMathTest {
    @Test
    void everyFunctionAgreesWithTheJdk() {
        agree(PortableMath::sin, StrictMath::sin, -1000, 1000);
        agree(PortableMath::cos, StrictMath::cos, -1000, 1000);
        agree(PortableMath::tan, StrictMath::tan, -1.5, 1.5);
        agree(PortableMath::atan, StrictMath::atan, -20, 20);
        agree(PortableMath::asin, StrictMath::asin, -1, 1);
        agree(PortableMath::acos, StrictMath::acos, -1, 1);
        agree(PortableMath::exp, StrictMath::exp, -740, 709);
        agree(PortableMath::log, StrictMath::log, 0, 4);
        agree(x -> PortableMath.log(StrictMath.exp(x)), x -> StrictMath.log(StrictMath.exp(x)), -740, 709);
        agree(x -> PortableMath.pow(0.5, x), x -> StrictMath.pow(0.5, x), -3, 3);
        agree(x -> PortableMath.atan2(x, -0.7), x -> StrictMath.atan2(x, -0.7), -5, 5);
        agree(x -> PortableMath.atan2(0.3, x), x -> StrictMath.atan2(0.3, x), -5, 5);
        agree(PortableMath::sinDegrees, x -> StrictMath.sin(StrictMath.toRadians(x)), -120, 120);
    }

    @Test
    void rightAnglesAreExact() {
        double[] sines = {0, 1, 0, -1};
        for (int quarters = -8; quarters <= 8; quarters++) {
            assertThat(PortableMath.sinDegrees(90.0 * quarters)).isEqualTo(sines[quarters & 3]);
            assertThat(PortableMath.cosDegrees(90.0 * quarters)).isEqualTo(sines[(quarters + 1) & 3]);
        }
    }

    @Test
    void theEndsOfEachRangeAreRight() {
        assertThat(PortableMath.exp(Double.NEGATIVE_INFINITY)).isZero();
        assertThat(PortableMath.exp(1e9)).isInfinite();
        assertThat(PortableMath.exp(Double.NaN)).isNaN();
        assertThat(PortableMath.log(0)).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(PortableMath.log(-1)).isNaN();
        assertThat(PortableMath.pow(0, 2)).isZero();
        assertThat(PortableMath.atan2(1, 0)).isEqualTo(Math.PI / 2);
        assertThat(PortableMath.sin(1e300)).isBetween(-1.0, 1.0);
    }

    private static void agree(DoubleUnaryOperator ours, DoubleUnaryOperator jdk, double from, double to) {
        new Random(1).doubles(5000, from, to).forEach(x -> {
            double expected = jdk.applyAsDouble(x);
            assertThat(ours.applyAsDouble(x)).isCloseTo(expected, within(8 * Math.ulp(expected)));
        });
    }
}
