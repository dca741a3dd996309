package dev.footwork.tiles;

import static dev.footwork.tiles.Scene.CLOSE;
import static dev.footwork.tiles.Scene.UP;
import static dev.footwork.tiles.Scene.bothWays;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each move and each modifier, against a figure worked out by hand; each technique also with its switch off. */
class CharacterTest {
    private static final TileSettings PLAIN = TilePresets.plain();
    private static final TileSettings DASHER = PLAIN.with(TileSettings.DASH_SPEED, 30);

    @ParameterizedTest
    @ValueSource(doubles = {30, 60, 144, 300})
    void jumpIsAsHighAsSetAtAnyTickRateAndTileSize(double rate) {
        for (TileSettings preset : List.of(PLAIN, TilePresets.modern(), TilePresets.agile())) {
            for (double tile : new double[] {0.01, 1, 35, 128}) {
                World2 world =
                        World2.of(TileMap.builder(tile).tile(0, -1, Tiles.SOLID).build(), rate);
                Character2 hero = world.spawn(preset.jumpHeight(2.5), tile / 2, 0);
                double highest = 0;
                for (int tick = 0; tick < rate; tick++) {
                    world.step(new Input2().jump(true));
                    highest = Math.max(highest, hero.y());
                }
                assertThat(highest / tile).isCloseTo(2.5, within(0.025));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 1})
    void lettingGoCutsTheJump(double kept) {
        // Six ticks in, it is 25.5 up and rising at 210 px/s.
        double expected = 25.5 + 210 * kept * 210 * kept / 1800;
        bothWays(s -> {
            s.floor(0, 2)
                    .spawn(PLAIN.with(TileSettings.JUMP_RELEASE_FACTOR, kept), 16, 0)
                    .jump(true)
                    .run(6)
                    .jump(false);
            assertThat(s.highest(60)).isCloseTo(expected, within(0.05));
        });
    }

    @ParameterizedTest
    @CsvSource({"0, 40", "5, 50"})
    void lightPeakLengthensTheJump(double speed, int ticks) {
        // Launch at 289 px/s; 2 * (209 / 900 + 80 / 450) s is 49.2 ticks.
        bothWays(s -> {
            s.floor(0, 2)
                    .spawn(PLAIN.with(TileSettings.JUMP_LIGHT_PEAK, speed), 16, 0)
                    .jump(true);
            assertThat(s.until(s::grounded)).isBetween(ticks, ticks + 1);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void airJumpsAreCountedUntilLanding(int allowed) {
        bothWays(s -> {
            s.floor(0, 2).spawn(PLAIN.with(TileSettings.JUMP_AIR_JUMPS, allowed), 16, 0);
            for (int round = 0; round < 2; round++) {
                int jumps = 0;
                for (int press = 0; press < 8; press++) {
                    jumps += s.jump(true).count(2, Event2.AIR_JUMPED)
                            + s.jump(false).count(2, Event2.AIR_JUMPED);
                }
                assertThat(jumps).isEqualTo(allowed);
                s.until(s::grounded);
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"0.25, 29, 50", "0.25, 31, 8", "0, 29, 8"})
    void headIsMovedRoundACorner(double correction, double x, double peak) {
        bothWays(s -> {
            s.floor(0, 5)
                    .fill(2, 2, 2, 1, Tiles.SOLID)
                    .spawn(PLAIN.with(TileSettings.JUMP_CORNER_CORRECTION, correction), x, 0);
            assertThat(s.jump(true).highest(60)).isCloseTo(peak, within(CLOSE));
        });
    }

    @ParameterizedTest
    @CsvSource({"0.25, 13, true", "0.25, 11, false", "0, 13, false"})
    void dashIsLiftedOnToALedge(double correction, double y, boolean clears) {
        bothWays(s -> {
            s.fill(2, 0, 9, 1, Tiles.SOLID).spawn(DASHER.with(TileSettings.DASH_CORNER_CORRECTION, correction), 0, y);
            s.hold(1).input.dash(true);
            assertThat(s.run(9).x()).isCloseTo(clears ? 72 : 26, within(CLOSE));
        });
    }

    @ParameterizedTest
    @CsvSource({"0.375, 11, 16", "0.375, 9, 9", "0, 11, 11"})
    void dashPopsThroughAOneWayFloor(double pop, double y, double endY) {
        bothWays(s -> {
            s.fill(2, 0, 9, 1, Tiles.ONE_WAY).spawn(DASHER.with(TileSettings.DASH_ONE_WAY_POP, pop), 0, y);
            s.hold(1).input.dash(true);
            assertThat(s.run(9).y()).isCloseTo(endY, within(CLOSE));
        });
    }

    @Test
    void oneDashUntilLanding() {
        bothWays(s -> {
            s.floor(-20, 20).spawn(DASHER, 0, 600).hold(1);
            int dashes = 0;
            for (int tick = 0; !s.grounded(); tick++) {
                s.input.dash(tick % 2 == 0);
                dashes += s.count(1, Event2.DASHED);
            }
            assertThat(dashes).isEqualTo(1);
            s.input.dash(false);
            s.tick().input.dash(true);
            assertThat(s.count(1, Event2.DASHED)).isEqualTo(1);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "ALL, 0.1, 0, 60, 420",
        "UPWARD, 0.1, 0, 0, 420",
        "NONE, 0.1, 0, 0, 300",
        "ALL, 0.1, 5, 60, 420",
        "ALL, 0.1, 6, 0, 300",
        "ALL, 0, 0, 0, 300"
    })
    void liftBoostsAJumpJustAfterItStops(
            TileSettings.Inherit inherit, double memory, int wait, double across, double up) {
        bothWays(s -> {
            Platform2 lift = s.spawn(
                            PLAIN.with(TileSettings.GROUND_INHERIT, inherit).with(TileSettings.PLATFORM_MEMORY, memory),
                            0,
                            0)
                    .world
                    .addPlatform(Shape2.rectangle(-20, -8, 40, 8), 0, 0);
            lift.setVelocity(s.way * 60, 120);
            s.run(10);
            lift.setVelocity(0, 0);
            s.run(wait).jump(true).tick();
            assertThat(s.way * s.hero.vx()).isCloseTo(across, within(CLOSE));
            assertThat(s.hero.vy()).isCloseTo(up - 15, within(CLOSE));
        });
    }

    @ParameterizedTest
    @CsvSource({"0.125, 0, true", "0.125, 2, true", "0.125, 3, false", "0, 0, true", "0, 1, false"})
    void wallJumpWorksAcrossAGap(double reach, double gap, boolean jumps) {
        bothWays(s -> {
            TileSettings settings = PLAIN.with(TileSettings.WALL_JUMP_SPEED, 10).with(TileSettings.WALL_REACH, reach);
            s.fill(1, 0, 1, 20, Tiles.SOLID).spawn(settings, 10 - gap, 200).jump(true);
            assertThat(s.count(9, Event2.WALL_JUMPED)).isEqualTo(jumps ? 1 : 0);
            assertThat(s.x()).isCloseTo(10 - gap - (jumps ? 24 : 0), within(CLOSE));
        });
    }

    @ParameterizedTest
    @CsvSource({"0.375, 1", "0, 0"})
    void upwardDashWidensTheWallJump(double reach, int jumps) {
        bothWays(s -> {
            TileSettings settings =
                    DASHER.with(TileSettings.WALL_JUMP_SPEED, 10).with(TileSettings.WALL_DASH_REACH, reach);
            s.fill(1, 0, 1, 20, Tiles.SOLID)
                    .spawn(settings, 5, 100)
                    .hold(0, 1)
                    .input
                    .dash(true);
            assertThat(s.run(3).jump(true).count(3, Event2.WALL_JUMPED)).isEqualTo(jumps);
        });
    }

    @Test
    void wallSlideLimitsTheFall() {
        bothWays(s -> {
            s.fill(1, 0, 1, 20, Tiles.SOLID)
                    .spawn(PLAIN.with(TileSettings.WALL_SLIDE_SPEED, 2), 10, 300)
                    .hold(1)
                    .run(30);
            assertThat(s.hero.vy()).isEqualTo(-32);
            assertThat(s.hero.state()).isEqualTo(State2.WALL_SLIDE);
        });
    }

    @ParameterizedTest
    @CsvSource({"0.06, 110, 120", "0, 0, 10"})
    void speedLostToAWallReturns(double time, double least, double most) {
        bothWays(s -> {
            TileSettings settings =
                    PLAIN.with(TileSettings.AIR_TIME_TO_SPEED, 1).with(TileSettings.WALL_KEEP_SPEED_TIME, time);
            s.tile(1, 0, Tiles.SOLID).spawn(settings, 9, 6).hold(1).hero.setVelocity(s.way * 120, 300);
            assertThat(s.run(5).way * s.hero.vx()).isBetween(least, most);
        });
    }

    @Test
    void crouchWaitsForHeadroom() {
        bothWays(s -> {
            s.floor(0, 9)
                    .fill(2, 1, 2, 1, Tiles.SOLID)
                    .spawn(20, 0)
                    .hold(1)
                    .input
                    .crouch(true);
            s.run(20).input.crouch(false);
            s.until(() -> !s.hero.isCrouched());
            s.isAt(72, 0);
        });
    }

    @Test
    void laddersAreClimbedStoodOnAndDescended() {
        bothWays(s -> {
            s.floor(0, 5)
                    .fill(1, 0, 1, 5, Tiles.LADDER)
                    .spawn(24, 0)
                    .jump(true)
                    .run(60)
                    .jump(false)
                    .isAt(24, 0);
            assertThat(s.hold(0, 1).run(30).y()).isCloseTo(40, within(CLOSE));
            assertThat(s.hold(0, 0).run(30).y()).isCloseTo(40, within(CLOSE));
            assertThat(s.hero.state()).isEqualTo(State2.LADDER);
            s.hold(0, 1).run(60).isAt(24, 80);
            s.hold(0, -1).run(90).isAt(24, 0);
            s.hold(0, 1).run(15).hold(0, 0).jump(true);
            assertThat(s.highest(60)).isCloseTo(70, within(CLOSE));
        });
    }

    @Test
    void modifiersWorkOnSlopesBesidePlainTiles() {
        bothWays(s -> {
            Surface2 belt = Surface2.NORMAL.withConveyor(s.way * 60).withData("belt");
            s.floor(-2, 4)
                    .tile(0, 0, UP.with(belt))
                    .fill(1, 0, 3, 1, Tiles.SOLID)
                    .spawn(-4, 2)
                    .run(10)
                    .isAt(6, 12);
            assertThat(s.hero.body().groundSurface().data()).isEqualTo("belt");
            assertThat(s.run(60).hero.body().groundSurface()).isSameAs(Surface2.NORMAL);
        });
    }

    @Test
    void iceTakesASecondToStopOn() {
        bothWays(s -> {
            s.floor(-2, 0)
                    .fill(0, -1, 30, 1, Tiles.SOLID.with(Surface2.ICE))
                    .spawn(-10, 0)
                    .hold(1)
                    .run(20)
                    .hold(0);
            assertThat(s.until(() -> Math.abs(s.hero.vx()) < CLOSE)).isEqualTo(60);
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1})
    void bounceReturnsItsShareOfTheSpeed(double bounce) {
        bothWays(s -> {
            s.tile(0, -1, Tiles.SOLID.with(Surface2.NORMAL.withBounce(bounce))).spawn(8, 100);
            s.until(() -> s.hero.events().has(Event2.BOUNCED));
            assertThat(s.hero.landingSpeed()).isCloseTo(Math.sqrt(2 * 900 * 100), within(CLOSE));
            assertThat(s.highest(600)).isCloseTo(100 * bounce * bounce, within(0.05));
            assertThat(s.count(120, Event2.BOUNCED) > 0).isEqualTo(bounce == 1);
        });
    }

    @Test
    void waterSlowsAndCanBeSwumOutOf() {
        bothWays(s -> {
            s.fill(0, -20, 9, 20, Tiles.WATER).spawn(20, 10);
            assertThat(s.count(60, Event2.ENTERED_WATER)).isEqualTo(1);
            assertThat(s.hero.vy()).isEqualTo(-24);
            assertThat(s.way * s.hold(1).tick().hero.vx()).isEqualTo(72);
            s.hold(0, 1).until(() -> s.hero.events().has(Event2.LEFT_WATER));
        });
    }

    @Test
    void windBlowsEvenlyAcrossItsSeamsAndLifts() {
        bothWays(s -> {
            Shape2 zone = Tiles.SOLID.as(Solidity.ZONE);
            s.floor(0, 20).fill(0, 0, 9, 2, zone.with(Surface2.NORMAL.withWind(s.way * 60, 0)));
            s.fill(15, 0, 1, 20, zone.with(Surface2.NORMAL.withWind(0, 90)))
                    .spawn(8, 0)
                    .runsFreely(100, 60);
            assertThat(s.spawn(248, 0).run(30).hero.vy()).isEqualTo(90);
        });
    }

    @Test
    void steepSlopesAreWallsButAGrooveIsGround() {
        bothWays(s -> {
            s.floor(-3, 3).tile(0, 0, Tiles.slope(0, 2)).tile(0, 1, Tiles.slope(-1, 1));
            s.shape(Shape2.polyline(200, 90, 250, 0, 300, 90))
                    .spawn(-20, 0)
                    .hold(1)
                    .run(60)
                    .isAt(-6, 0);
            s.spawn(230, 100).run(60).run(60, () -> s.isAt(250, 10.8));
            assertThat(s.jump(true).highest(30)).isCloseTo(60.8, within(CLOSE));
        });
    }

    @Test
    void tunnelsWithNoSpareHeightAreWalkedBothWays() {
        bothWays(s -> {
            s.shape(Shape2.polyline(-200, 200, 0, 0, 400, 0)).shape(Shape2.polyline(-200, 236.1, 0, 36.1, 400, 36.1));
            s.spawn(Scene.running(300), -150, 156).hold(1).runsFreely(60, 300);
            s.hold(-1).runsFreely(60, -300);
        });
    }

    @Test
    void lowLedgesAreSteppedOver() {
        bothWays(s -> {
            s.floor(0, 9)
                    .shape(Shape2.rectangle(32, 0, 16, 2))
                    .shape(Shape2.rectangle(64, 0, 16, 1).oneWay())
                    .shape(Shape2.rectangle(96, 0, 16, 2.1));
            assertThat(s.spawn(10, 0).hold(1).count(60, Event2.STEPPED)).isEqualTo(2);
            s.isAt(90, 0);
        });
    }

    @Test
    void topDownSlidesAlongWallsAndIsNoFasterDiagonally() {
        bothWays(s -> {
            TileSettings settings = TilePresets.topDown().with(TileSettings.GROUND_TIME_TO_SPEED, 0);
            s.fill(8, -9, 1, 40, Tiles.SOLID)
                    .fill(0, 2, 8, 1, Tiles.ONE_WAY)
                    .spawn(settings, 0, 0)
                    .hold(1, 1)
                    .run(60);
            s.isAt(96 / Math.sqrt(2), 96 / Math.sqrt(2));
            s.run(60).isAt(122, 192 / Math.sqrt(2));
        });
    }

    @Test
    void aKnockBackIgnoresInputAndFrictionForItsTimeAndIsRolledBack() {
        for (TileSettings settings : List.of(PLAIN, DASHER, TilePresets.topDown())) {
            bothWays(s -> {
                s.floor(-10, 10).spawn(settings, 0, 0).hold(1).jump(true);
                s.input.dash(true);
                s.hero.knockBack(s.way * -240, 0, 0.25);
                var saved = new Snapshot();
                s.run(5).world.save(saved);
                s.run(10).isAt(-60, 0);
                s.world.restore(saved);
                s.run(10).isAt(-60, 0);
                assertThat(s.way * s.run(30).hero.vx()).isPositive();
                s.standsAt(0);
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"4, 0.4", "1, 0.5", "0.5, 0.6"})
    void aJumpPeaksAtTheTimeThatWasSet(double tiles, double seconds) {
        World2 world = World2.of(TileMap.builder(1).tile(0, -1, Tiles.SOLID).build(), 1000);
        Character2 hero = world.spawn(TilePresets.modern().jump(tiles, seconds), 0.5, 0);
        do {
            world.step(new Input2().jump(true));
        } while (hero.vy() > 0);

        assertThat(world.ticks() / 1000.0).isCloseTo(seconds, within(0.0011));
        assertThat(hero.y()).isCloseTo(tiles, within(1e-4));
    }

    @Test
    void settingsAreCheckedWhenMade() {
        assertThatThrownBy(() -> PLAIN.jumpHeight(Double.NaN)).hasMessageContaining("jump.height");
        assertThatThrownBy(() -> PLAIN.with(TileSettings.GROUND_STEP_HEIGHT, 2)).hasMessageContaining("body.height");
        assertThat(PLAIN.jump(3.125, 1 / 3.0).get(TileSettings.GRAVITY)).isCloseTo(56.25, within(CLOSE));
    }
}
