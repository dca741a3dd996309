package dev.footwork.motion.pitfalls;

import static dev.footwork.motion.MotionSettings.GRAVITY;
import static dev.footwork.motion.scenes.Walker.MILLIMETRE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.Event;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.scenes.InEveryVariation;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import dev.footwork.motion.scenes.Walker;
import java.util.ArrayList;
import java.util.List;

class WallsAndCeilingsTest {
    @InEveryVariation
    void p11AndP22CornersAreQuietHereAndFarAway(Variation variation) {
        for (double degrees : new double[] {20, 60, 90, 135}) {
            SeamsTest.assertSamePath(
                    pushIntoCorner(new Stage(variation).at(586507, 5000, 586507), degrees),
                    pushIntoCorner(new Stage(variation), degrees));
        }
    }

    @InEveryVariation
    void aGapOfItsOwnSizeIsPassedOrNotButNeverTrapsIt(Variation variation) {
        for (double spare : new double[] {0, -0.0003, -0.0006, -0.002}) {
            Stage stage = new Stage(variation).withFloor();
            double side = variation.reach() + spare;
            stage.box(0, 0, side, 2, 3, 5);
            stage.box(0, 0, -5, 2, 3, -side);
            stage.box(0, 1.8 + spare, -5, 2, 3, 5);
            Walker walker = stage.spawn(-1, 0, 0).walk(1, 0);
            walker.run(30, () -> walker.expect(!walker.hero().isStuck(), "not to be stuck"));
            walker.expect(spare < 0 || walker.x() > 1.499, "to enter");
            walker.walk(-1, 0).run(30).expect(walker.x() < -0.999, "to come out");
        }
    }

    @InEveryVariation
    void p13TheTopOfAJumpIsNotGround(Variation variation) {
        Walker walker = new Stage(variation)
                .withFloor()
                .spawn(Presets.plain().with(GRAVITY, 60).jumpHeight(100 / 120.0), 0, 0, 0);
        int jumps = 0;
        int landings = 0;
        for (int tick = 0; tick < 220; tick++) {
            walker.input().jump(tick % 2 == 0);
            walker.tick().expect(walker.hero().isGrounded() == (walker.y() < 1e-9) || walker.y() < 1e-9, "no ground");
            jumps += walker.has(Event.Type.JUMPED) ? 1 : 0;
            landings += walker.has(Event.Type.LANDED) ? 1 : 0;
            walker.expect(jumps == landings + (walker.hero().isGrounded() ? 0 : 1), "one jump for each landing");
            walker.expect(tick != 9 || Math.abs(walker.hero().vy()) < 1e-9, "no vertical speed");
        }
        assertThat(jumps).isBetween(10, 11);
    }

    @InEveryVariation
    void p14ItDoesNotStickToCeilings(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        stage.box(-5, 2.2, -5, 5, 3, 5);
        Walker walker = stage.spawn(0, 0, 0);
        walker.input().jump(true);
        int rising = walker.runUntil(() -> walker.y() > 0.4 - MILLIMETRE, 10);
        assertThat(walker.has(Event.Type.HIT_CEILING)).isTrue();
        assertThat(walker.hero().vy()).isLessThanOrEqualTo(0);
        assertThat(rising + walker.runUntil(walker.hero()::isGrounded, 30)).isBetween(14, 18);
    }

    @InEveryVariation
    void p15TheFloorDoesNotPullInTheAir(Variation variation) {
        Walker walker = new Stage(variation).withFloor().spawn(0, 3, 0);
        for (int tick = 1; !walker.hero().isGrounded(); tick++) {
            walker.tick().expect(-walker.moved().y <= 20.0 * tick / 3600 + 1e-9, "no drop beyond its speed");
        }
        walker.input().jump(true);
        for (int tick = 1; tick <= 42; tick++) {
            double time = tick / 60.0;
            assertThat(walker.tick().y()).isCloseTo(7 * time - 10 * time * time, within(1e-9));
        }
    }

    @InEveryVariation
    void p16NothingIsTooFastToBeStopped(Variation variation) {
        for (double speed : new double[] {50, 500, 5000}) {
            var stage = new Stage(variation);
            double[] wide = {0, 0, 100};
            stage.panels(new double[] {10, -50, -50}, wide, 1, new double[] {0, 100, 0}, 1, new double[] {0.001, 0, 0});
            stage.panels(
                    new double[] {-50, -10, -50}, wide, 1, new double[] {100, 0, 0}, 1, new double[] {0, -0.001, 0});
            Walker walker = stage.spawn(0, 0, 0).launch(speed, 0, 0).run(20);
            assertThat(walker.x()).isCloseTo(10 - variation.reach(), within(MILLIMETRE));
            assertThat(walker.launch(0, -speed, 0).run(20).y()).isCloseTo(-10, within(MILLIMETRE));
            walker.expectGrounded();
        }
    }

    @InEveryVariation
    void p21ItLeavesAWallOrAFloorByTheShortestWay(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        stage.box(0, 0, -5, 1, 3, 5);
        Walker inWall = stage.spawn(0.1 - variation.reach(), 0, 0).tick();
        assertThat(inWall.position().add(variation.reach(), 0, 0).length()).isLessThan(MILLIMETRE);
        assertThat(inWall.velocity().length()).isZero();

        Walker inFloor = stage.spawn(-3, -0.05, 0).tick();
        assertThat(inFloor.position().add(3, 0, 0).length()).isLessThan(MILLIMETRE);
        assertThat(inFloor.velocity().length()).isZero();
        inFloor.expectGrounded();
    }

    @InEveryVariation
    void p21DeepInASolidItReportsThatItIsStuck(Variation variation) {
        var stage = new Stage(variation);
        Collider cube = stage.box(-5, -5, -5, 5, 5, 5);
        Walker walker = stage.spawn(0, -0.9, 0).excuse(cube).tick();
        assertThat(walker.has(Event.Type.STUCK)).isTrue();
        walker.walk(1, 0).run(100, () -> walker.expect(walker.hero().isStuck(), "to stay stuck"));
    }

    @InEveryVariation
    void p23ItStandsUpOnlyWhereThereIsRoom(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        Collider roof = stage.box(0, 1.2, -5, 4, 3, 5);
        Walker walker = stage.spawn(-1, 0, 0).walk(1, 0);
        walker.input().crouch(true);
        walker.run(48).input().crouch(false).jump(true);
        while (walker.x() < 5) {
            walker.tick().expect(Math.abs(walker.moved().x) > 2.5 / 60 - 1e-9, "to keep moving");
            boolean room = walker.x() > 4 + variation.reach() - MILLIMETRE;
            walker.expect(walker.hero().isCrouched() != room, "to stand as soon as it is clear of " + roof);
        }
    }

    @InEveryVariation
    void l06AMirroredAndScaledRoomKeepsItsFloor(Variation variation) {
        var stage = new Stage(variation);
        var room = Shape.builder().transform(-2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1);
        for (Shape part : List.of(Shape.box(-5, -1, -5, 5, 0.5, 5), Shape.box(2, 0, -5, 3, 3, 5))) {
            part.forEachTriangle((a, b, c) -> room.addTriangle(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z));
        }
        if (variation.solids()) {
            room.addBox(-5, -1, -5, 5, 0.5, 5).addBox(2, 0, -5, 3, 3, 5);
        }
        stage.world().add(room.build()).orient(variation.turnDegrees());
        Walker walker = stage.spawn(0, 2, 0).walk(-1, 0).run(90);
        walker.expectGrounded();
        assertThat(walker.position().add(4 - variation.reach(), -1, 0).length()).isLessThan(MILLIMETRE);
    }

    private static List<Vec3> pushIntoCorner(Stage stage, double degrees) {
        double x = -8 * Math.cos(Math.toRadians(degrees / 2));
        double z = 8 * Math.sin(Math.toRadians(degrees / 2));
        stage.withFloor();
        stage.column(0, 3, 0, 0, x, z, 1, z + 1, 1, 0);
        stage.column(0, 3, 0, 0, x, -z, 1, -z - 1, 1, 0);
        Walker walker = stage.spawn(-4, 0, 0).walk(1, 0).run(80);
        var path = new ArrayList<Vec3>();
        path.add(walker.run(520, walker::expectStill).position());
        // Both walls are as far from the body as it reaches towards them.
        double sine = Math.sin(Math.toRadians(degrees / 2));
        double reaches =
                stage.variation().reach(degrees / 2) + stage.variation().reach(-degrees / 2);
        assertThat(-walker.x() * sine).isCloseTo(reaches / 2, within(MILLIMETRE));
        assertThat(walker.walk(-1, 0).tick().moved().x).isCloseTo(-5 / 60.0, within(1e-6));
        path.add(walker.position());
        return path;
    }
}
