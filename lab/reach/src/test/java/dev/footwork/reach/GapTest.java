package dev.footwork.reach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Shape;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TilePresets;
import org.junit.jupiter.api.Test;

/** A box that runs at one speed crosses its own width, and that speed times the time of a parabola. */
class GapTest {
    private static final double FLIGHT_3D = 5 * 2 * 7 / 20.0;
    private static final double FLIGHT_2D = 120 * 2 * 300 / 900.0;
    private static final double WIDEST_3D = FLIGHT_3D + 0.6;
    private static final double WIDEST_2D = FLIGHT_2D + 12;
    private static final Zone FAR_SIDE_3D = Zone.box(WIDEST_3D + 1, -0.1, -2, 20, 0.1, 2);
    private static final Zone FAR_SIDE_2D = Zone.box(WIDEST_2D + 20, -1, 400, 1);

    private static Reach<Input3> gap3(double width) {
        Shape level = Shape.builder()
                .addBox(-4, -1, -1, 0, 0, 1)
                .addBox(width, -1, -1, width + 4, 0, 1)
                .build();
        return Reach.in(level, Presets.plain().with(MotionSettings.BODY_FORM, Body.Form.BOX), -3, 0, 0);
    }

    private static Reach<Input2> gap2(double width) {
        TileMap level = TileMap.builder(16)
                .shape(dev.footwork.tiles.Shape2.rectangle(-100, -16, 100, 16))
                .shape(dev.footwork.tiles.Shape2.rectangle(width, -16, 100, 16))
                .build();
        return Reach.in(level, TilePresets.plain(), -61, 0);
    }

    @Test
    void theWidestGapIn3dIsWithinTwoPercentOfTheFormula() {
        assertThat(gap3(0.98 * WIDEST_3D)
                        .budget(100_000)
                        .assertReached(FAR_SIDE_3D)
                        .end()
                        .x())
                .isGreaterThan(WIDEST_3D);
        gap3(1.02 * WIDEST_3D).budget(100_000).assertNotReached(FAR_SIDE_3D);
    }

    @Test
    void theWidestGapIn2dIsWithinTwoPercentOfTheFormula() {
        assertThat(gap2(0.98 * WIDEST_2D)
                        .budget(100_000)
                        .assertReached(FAR_SIDE_2D)
                        .end()
                        .x())
                .isGreaterThan(WIDEST_2D);
        gap2(1.02 * WIDEST_2D).budget(100_000).assertNotReached(FAR_SIDE_2D);
    }

    @Test
    void theSlackOfAJumpIsTheSpareWidthInTicks() {
        for (double spare : new double[] {5, 21}) {
            Route<Input2> route = gap2(WIDEST_2D - spare)
                    .to(FAR_SIDE_2D)
                    .budget(100_000)
                    .explore()
                    .fastest()
                    .orElseThrow();

            // At 2 px a tick; the window is one tick more than the slack, and rounding may add or take one.
            assertThat(route.hardestJump().orElseThrow().slack() + 1.0).isBetween(spare / 2 - 1.5, spare / 2 + 1.5);
            assertThat(route.ticks()).as("it never stops running").isEqualTo((int)
                    Math.ceil((61 + WIDEST_2D + 20) / 2));
        }
    }
}
