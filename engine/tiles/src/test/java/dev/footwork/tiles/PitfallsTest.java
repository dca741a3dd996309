package dev.footwork.tiles;

import static dev.footwork.tiles.Scene.CLOSE;
import static dev.footwork.tiles.Scene.UP;
import static dev.footwork.tiles.Scene.bothWays;
import static dev.footwork.tiles.Scene.running;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults that users have reported against other 2D controllers. Each runs mirrored too. */
class PitfallsTest {
    enum Hill {
        ONE_IN_ONE(UP),
        ONE_IN_TWO(Tiles.slope(0, 0.5), Tiles.slope(0.5, 1)),
        ONE_IN_FOUR(Tiles.slope(0, 0.25), Tiles.slope(0.25, 0.5), Tiles.slope(0.5, 0.75), Tiles.slope(0.75, 1)),
        CURVED(Tiles.heights(0, 0.02, 0.1, 0.26, 0.5), Tiles.heights(0.5, 0.74, 0.9, 0.98, 1));

        @SuppressWarnings("ImmutableEnumChecker") // Shapes are immutable.
        private final List<Shape2> storey;

        Hill(Shape2... storey) {
            this.storey = List.of(storey);
        }

        /** Two storeys, a flat, a half-height top, and down again. Returns the column after it. */
        int build(Scene scene) {
            List<Shape2> tiles = new ArrayList<>(storey);
            tiles.addAll(storey);
            tiles.addAll(List.of(Shape2.EMPTY, Tiles.slope(0, 0.5), Tiles.slope(0.5, 0.5)));
            int end = 4 + 2 * tiles.size();
            for (int i = 0; i < tiles.size(); i++) {
                int row = Math.min(2, i / storey.size());
                scene.fill(4 + i, 0, 1, row, Tiles.SOLID).tile(4 + i, row, tiles.get(i));
                scene.fill(end - 1 - i, 0, 1, row, Tiles.SOLID)
                        .tile(end - 1 - i, row, tiles.get(i).flippedX());
            }
            scene.floor(0, end + 4);
            return end;
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {6, 120, 900})
    void t01NoSnagOnFloorSeams(double speed) {
        bothWays(s -> s.floor(0, 100).spawn(running(speed), 8, 0).hold(1).runsFreely((int) (1580 * 60 / speed), speed));
    }

    @Test
    void t01NoLedgeOnWallSeams() {
        bothWays(s -> {
            s.fill(1, 0, 1, 30, Tiles.SOLID).spawn(10, 450).hold(1);
            for (int tick = 1; tick <= 59; tick++) {
                assertThat(s.tick().grounded()).isFalse();
                assertThat(s.y()).isCloseTo(450 - 450.0 * tick * tick / 3600, within(CLOSE));
                assertThat(s.wall()).isEqualTo(1);
            }
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void t02SmallUnitsKeepTheirContacts(int way) {
        TileMap map = TileMap.builder(1)
                .fill(-100, -1, 200, 1, Tiles.SOLID)
                .fill(99, 0, 1, 30, Tiles.SOLID)
                .fill(-100, 0, 1, 30, Tiles.SOLID)
                .build();
        World2 world = World2.of(map);
        Character2 hero = world.spawn(TilePresets.plain().speed(1), 0, 0);
        Input2 input = new Input2().move(way, 0);
        for (int tick = 1; tick <= 5917; tick++) {
            world.step(input);
            assertThat(hero.x()).isCloseTo(way * tick / 60.0, within(1e-9));
        }
        for (int tick = 0; tick < 600; tick++) {
            world.step(input);
            assertThat(hero.body().wall()).isEqualTo(way);
            assertThat(hero.isGrounded()).isTrue();
            assertThat(hero.x()).isEqualTo(way * 98.625);
        }
    }

    @ParameterizedTest
    @EnumSource
    void t03AndT04HillsHaveNoFalseWallsAndNoHops(Hill hill) {
        for (double speed : new double[] {120, 480}) {
            bothWays(s -> {
                int end = hill.build(s);
                s.spawn(running(speed), 16, 0).hold(1).runsFreely((int) ((end + 1) * 16 * 60 / speed), speed);
                s.standsAt(0);
                assertThat(IntStream.range(0, s.path.size() / 2)
                                .mapToDouble(i -> s.path.get(2 * i + 1))
                                .max())
                        .hasValue(40);
            });
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {120, 480})
    void t04PeaksAndValleysKeepTheGround(double speed) {
        bothWays(s -> s.floor(0, 12)
                .tile(2, 0, UP)
                .tile(3, 0, UP.flippedX())
                .tile(4, 0, UP)
                .tile(5, 0, UP.flippedX())
                .spawn(running(speed), 8, 0)
                .hold(1)
                .runsFreely((int) (160 * 60 / speed), speed));
    }

    @ParameterizedTest
    @EnumSource
    void t05PatrolTurnsOnlyAtTheDrop(Hill hill) {
        bothWays(s -> {
            int edge = (hill.build(s) + 4) * 16;
            s.fill(0, -3, 60, 1, Tiles.SOLID).spawn(16, 0).hold(1);
            s.until(() -> !s.hero.body().groundAhead(s.way));
            assertThat(s.x() + 6).isBetween(edge - 1.0, edge + 1.0);
            assertThat(s.hero.body().ledgeAhead(s.way)).isTrue();
            s.hold(-1).until(() -> !s.hero.body().groundAhead(-s.way));
            assertThat(s.x() - 6).isBetween(-1.0, 1.0);
        });
    }

    @ParameterizedTest
    @EnumSource
    void t05TheGroundIsAFlatRectangleThatEndsOnlyAtTheDrop(Hill hill) {
        var ground = new Rect2();
        bothWays(s -> {
            int edge = (hill.build(s) + 4) * 16;
            s.fill(0, -3, 60, 1, Tiles.SOLID).spawn(16, 0).hold(1);
            s.until(() -> {
                assertThat(s.hero.body().ground(ground)).isTrue();
                assertThat(ground.top()).isEqualTo(s.y());
                double rear = s.way > 0 ? ground.left() : -ground.right();
                double front = s.way > 0 ? ground.right() : -ground.left();
                assertThat(rear).isCloseTo(Math.max(0, s.x() - 22), within(1e-4));
                assertThat(front).isCloseTo(Math.min(edge, s.x() + 22), within(1e-4));
                return s.x() > edge + 2;
            });
            s.run(3);
            assertThat(s.hero.body().ground(ground)).isFalse();
        });
    }

    @ParameterizedTest
    @CsvSource({"300, 20", "150, 3"})
    void t06SlopeDoesNotSwallowAJump(double jumpSpeed, int ticksInAir) {
        bothWays(s -> {
            ramp(s, UP, 10).spawn(TilePresets.plain().jumpHeight(jumpSpeed * jumpSpeed / 1800 / 16), -10, 0);
            s.hold(1).run(15).jump(true);
            assertThat(s.until(s::grounded) - 1).isGreaterThanOrEqualTo(ticksInAir);
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"SOLID", "ONE_WAY"})
    void t07LandsOnASlopeWhileRising(Solidity solidity) {
        bothWays(s -> {
            ramp(s, UP.as(solidity), 6).spawn(running(240), -14, 0).hold(1).jump(true);
            assertThat(s.until(s::grounded)).isBetween(12, 16);
            s.run(10, () -> s.standsAt(s.x() + 6));
        });
    }

    @Test
    void t08OneWayDoesNotLiftTheBody() {
        bothWays(s -> {
            s.floor(0, 9)
                    .shape(Shape2.rectangle(0, 52, 32, 4).oneWay())
                    .shape(Shape2.rectangle(96, 36, 32, 4).oneWay());
            s.spawn(16, 0).jump(true);
            for (int tick = 1; tick < 40; tick++) {
                assertThat(s.tick().y()).isCloseTo(5.0 * tick - tick * tick / 8.0, within(CLOSE));
            }
            s.spawn(112, 0).jump(true).run(60).isAt(112, 40);
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {60, 0, -60})
    void t09OneWayHasNoSides(double rise) {
        bothWays(s -> {
            s.fill(1, 1, 5, 1, Tiles.ONE_WAY).spawn(TilePresets.plain().with(TileSettings.GRAVITY, 0.001), 4, 16);
            s.hero.setVelocity(0, rise);
            s.hold(1).run(8, () -> assertThat(s.wall()).isZero());
            assertThat(s.x()).isCloseTo(20, within(CLOSE));
            s.hold(-1).run(8, () -> assertThat(s.wall()).isZero());
            assertThat(s.x()).isCloseTo(4, within(CLOSE));
        });
    }

    @Test
    void t10OneWaySeamsHold() {
        bothWays(s -> {
            oneWayRamp(s, 0);
            for (int joint = 16; joint <= 112; joint += 16) {
                for (int x : new int[] {joint - 9, joint - 6, joint - 3, joint}) {
                    s.spawn(x, rampHeight(x));
                    for (int tick = 0; tick < 600; tick++) {
                        s.hold(tick / 3 % 2 == 0 ? 1 : -1).tick().standsAt(rampHeight(s.x()));
                    }
                    s.hold(0).jump(true).run(60).isAt(x, rampHeight(x));
                }
            }
            s.spawn(165, 48).jump(true).run(60).isAt(165, 48);
        });
    }

    @ParameterizedTest
    @CsvSource({"26, 0", "29, 0", "60, -1", "60, 1", "92, 0", "130, 0"})
    void t10DropThroughPassesOneSurfaceOnly(double x, int side) {
        bothWays(s -> {
            oneWayRamp(oneWayRamp(s, 0), -1)
                    .spawn(x, rampHeight(x))
                    .hold(side, -1)
                    .jump(true);
            assertThat(s.tick().hero.events().has(Event2.DROPPED_THROUGH)).isTrue();
            s.until(s::grounded);
            s.standsAt(rampHeight(s.x()) - 16);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void t11SlopedCeilingEndsTheRiseUnlessSetToSlide(boolean slides) {
        bothWays(s -> {
            s.floor(-5, 5).tile(0, 3, UP.flippedY()).tile(1, 2, UP.flippedY()).tile(1, 3, Tiles.SOLID);
            s.spawn(TilePresets.plain().with(TileSettings.BODY_SLIDE_ON_CEILINGS, slides), 14, 0)
                    .jump(true);
            double highest = s.highest(60);
            if (slides) {
                assertThat(highest).isGreaterThan(25);
                assertThat(s.x()).isLessThan(9);
            } else {
                assertThat(highest).isCloseTo(20, within(CLOSE));
                s.isAt(14, 0);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"SOLID", "ONE_WAY"})
    void t12PlatformKeepsItsRider(Solidity solidity) {
        bothWays(s -> {
            s.spawn(53, 0);
            Platform2 platform =
                    s.world.addPlatform(Shape2.rectangle(-24, -8, 48, 8).as(solidity), s.way * 48, 0);
            s.hero.teleport(s.way * 53, 0);
            for (int tick = 1; tick <= 600; tick++) {
                circle(s, platform, tick);
                s.input.crouch(tick / 5 % 2 == 1);
                s.tick().isAt(s.way * platform.x() + 5, platform.y());
            }
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"SOLID", "ONE_WAY"})
    void t12WallScrapesTheRiderOff(Solidity solidity) {
        bothWays(s -> {
            s.fill(-1, -10, 1, 20, Tiles.SOLID).spawn(48, 0);
            Platform2 platform =
                    s.world.addPlatform(Shape2.rectangle(-24, -8, 48, 8).as(solidity), s.way * 48, 0);
            s.hero.teleport(s.way * 48, 0);
            int tick = 0;
            while (s.way * platform.x() > -20) {
                circle(s, platform, ++tick);
                s.tick().isAt(Math.max(6, s.way * platform.x()), platform.y());
            }
            double height = s.y();
            for (int i = 0; i < 15; i++) {
                circle(s, platform, ++tick);
                assertThat(s.tick().y()).isLessThan(height);
            }
            assertThat(s.grounded()).isFalse();
        });
    }

    @Test
    void t13CrushesOnceAndNeverIntoATile() {
        bothWays(s -> {
            s.floor(-9, 9).fill(2, 0, 1, 4, Tiles.SOLID).spawn(10, 0);
            Platform2 block = s.world.addPlatform(s.turned(Shape2.rectangle(-32, 0, 32, 32)), 0, 0);
            block.setVelocity(s.way * 60, 0);
            assertThat(s.until(() -> s.hero.events().has(Event2.CRUSHED))).isEqualTo(21);
            assertThat(s.hero.body().crusher()).isSameAs(block);
            assertThat(s.count(40, Event2.CRUSHED)).isZero();
            s.isAt(26, 0);
        });
    }

    @Test
    void t14NothingTunnels() {
        bothWays(s -> {
            s.floor(0, 40).fill(20, 0, 1, 3, Tiles.SOLID).fill(-20, 0, 3, 1, Tiles.ONE_WAY);
            s.tile(60, 61, Tiles.SOLID).tile(61, 60, Tiles.SOLID);
            s.spawn(running(6000), 8, 0).hold(1).run(10).isAt(314, 0);
            s.spawn(-300, 555).hero.setVelocity(0, -6000);
            s.run(10).isAt(-300, 16);
            s.spawn(8, 0);
            Body2 body = s.world.addBody(12, 12, s.way * (976 - 250), 976 - 256);
            for (int tick = 0; tick < 10; tick++) {
                body.move(s.way * 100, 100);
            }
            assertThat(s.way * body.x()).isCloseTo(970, within(CLOSE));
            assertThat(body.y()).isCloseTo(964, within(CLOSE));
        });
    }

    @ParameterizedTest
    @CsvSource({"6, 6, true", "6, 7, false", "0, 1, false"})
    void t15GraceTimeIsExact(int grace, int late, boolean jumps) {
        bothWays(s -> {
            s.floor(0, 2).spawn(forgiving(grace), 16, 0).hold(1).until(() -> !s.grounded());
            assertThat(s.run(late - 1).jump(true).count(30, Event2.JUMPED)).isEqualTo(jumps ? 1 : 0);
        });
    }

    @ParameterizedTest
    @CsvSource({"6, 6, true", "6, 7, false", "0, 1, false", "0, 0, false"})
    void t15BufferIsExact(int buffer, int early, boolean jumps) {
        bothWays(s -> {
            int landing = s.floor(0, 2).spawn(forgiving(buffer), 16, 70).until(s::grounded);
            s.spawn(forgiving(buffer), 16, 70).run(landing - early - 1).jump(true);
            assertThat(s.count(30, Event2.JUMPED)).isEqualTo(jumps ? 1 : 0);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 0})
    void t15DoublePressIsOneJump(int ticks) {
        bothWays(s -> {
            s.floor(0, 2).spawn(forgiving(ticks), 16, 0).run(3);
            int jumps = s.jump(true).count(2, Event2.JUMPED) + s.jump(false).count(1, Event2.JUMPED);
            assertThat(jumps + s.jump(true).count(90, Event2.JUMPED)).isEqualTo(1);
        });
    }

    private static TileSettings forgiving(int ticks) {
        return TilePresets.plain()
                .with(TileSettings.JUMP_GRACE_TIME, ticks / 60.0)
                .with(TileSettings.JUMP_BUFFER_TIME, ticks / 60.0);
    }

    private static Scene ramp(Scene scene, Shape2 slope, int tiles) {
        for (int i = 0; i < tiles; i++) {
            scene.tile(i, i, slope);
        }
        return scene.floor(-4, tiles);
    }

    private static Scene oneWayRamp(Scene scene, int row) {
        for (int i = 0; i < 6; i++) {
            scene.tile(
                    i, row + i / 2, Tiles.slope(i % 2 * 0.5, i % 2 * 0.5 + 0.5).oneWay());
        }
        return scene.fill(6, row + 2, 4, 1, Tiles.ONE_WAY);
    }

    private static double rampHeight(double x) {
        return Math.min(48, (x + 6) / 2);
    }

    private static void circle(Scene scene, Platform2 platform, int tick) {
        platform.moveTo(scene.way * 48 * Math.cos(tick * Math.PI / 60), 48 * Math.sin(tick * Math.PI / 60));
    }
}
