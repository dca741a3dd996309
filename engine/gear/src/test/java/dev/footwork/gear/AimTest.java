package dev.footwork.gear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.testkit.Allocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AimTest {
    private static final Offset<Double> CLOSE = within(1e-6);
    private static final Shape FLOOR = Shape.box(-500, -1, -500, 500, 0, 500);

    private final AimInput hands = new AimInput();
    private final Input3 feet = new Input3();
    private final Transform out = new Transform();
    private World3 world;
    private Character3 hero;
    private Aim aim;

    AimTest() {
        start(AimSettings.rifle(), 60, 1);
    }

    @Test
    void theWeaponMovesFreelyInTheDeadZoneAndThenDragsTheView() {
        hands.pose(WeaponPose.HIP);
        run(120);
        turn(6, 4);
        assertThat(yawOf(aim.muzzle(out))).isCloseTo(6, CLOSE);
        assertThat(yawOf(aim.eye(out))).isCloseTo(0, CLOSE);
        turn(14, 6);
        assertThat(yawOf(aim.muzzle(out))).isCloseTo(20, CLOSE);
        assertThat(yawOf(aim.eye(out))).isCloseTo(12, CLOSE);
        assertThat(pitchOf(aim.eye(out))).isCloseTo(5, CLOSE);

        hands.pose(WeaponPose.SIGHTS);
        run(120);
        assertThat(yawOf(aim.eye(out))).isCloseTo(20, CLOSE);
        turn(0, 200);
        assertThat(pitchOf(aim.muzzle(out))).isCloseTo(85, CLOSE);
    }

    @Test
    void freeLookTurnsOnlyTheHeadAsFarAsTheNeckGoesAndThenComesBack() {
        hands.freeLook(true);
        turn(120, -30);
        assertThat(yawOf(aim.eye(out))).isCloseTo(80, CLOSE);
        assertThat(pitchOf(aim.eye(out))).isCloseTo(-30, CLOSE);
        assertThat(List.of(aim.yaw(), yawOf(aim.muzzle(out)), yawOf(aim.torso(out))))
                .allMatch(yaw -> Math.abs(yaw) < 1e-9);
        hands.freeLook(false);
        run(120);
        assertThat(yawOf(aim.eye(out))).isCloseTo(0, CLOSE);
    }

    @Test
    void theLegsStayPlantedThenStepRoundAndNeverTwistPastTheLimit() {
        turn(44, 0);
        run(60);
        assertThat(aim.twist()).isCloseTo(40, CLOSE);
        assertThat(yawOf(aim.legs(out))).isCloseTo(0, CLOSE);
        turn(130, 0);
        assertThat(aim.twist()).isEqualTo(70);
        run(60);
        assertThat(yawOf(aim.legs(out))).isCloseTo(170, CLOSE);
    }

    @Test
    void walkingLegsPointAlongTheTravelOrAgainstItWhenBacking() {
        feet.move(1, 1);
        run(60);
        assertThat(yawOf(aim.legs(out))).isCloseTo(-45, CLOSE);
        feet.move(1, -1);
        run(60);
        assertThat(yawOf(aim.legs(out))).isCloseTo(45, CLOSE);
        feet.move(1, 0);
        run(60);
        assertThat(yawOf(aim.legs(out))).isCloseTo(-70, CLOSE);
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 100, 1000})
    void recoilKicksUpAndHalvesInItsHalfTimeAtAnyTickRate(int rate) {
        start(AimSettings.rifle(), rate, 1);
        fire();
        assertThat(pitchOf(aim.muzzle(out))).isCloseTo(1.5, CLOSE);
        assertThat(pitchOf(aim.eye(out))).isCloseTo(0.75, CLOSE);
        run(rate * 12 / 100);
        assertThat(pitchOf(aim.muzzle(out))).isCloseTo(0.75, CLOSE);
        hands.fire(true);
        run(rate);
        assertThat(pitchOf(aim.muzzle(out))).isLessThan(15 + 1e-6);
    }

    @Test
    void theConeDependsOnMovementStancePoseAndRecentShots() {
        assertThat(aim.spread()).isCloseTo(0.5, CLOSE);
        fire();
        assertThat(aim.spread()).isCloseTo(0.9, CLOSE);
        feet.move(0, 1);
        run(240);
        assertThat(aim.spread()).isCloseTo(0.5 + 0.3 * 6, CLOSE);
        feet.jump(true);
        run(2);
        assertThat(aim.spread()).isCloseTo(0.5 + 0.3 * 6 + 3, CLOSE);
        feet.move(0, 0).crouch(true);
        hands.pose(WeaponPose.SIGHTS);
        run(240);
        assertThat(aim.spread()).isCloseTo(0.5 * 0.3 * 0.6, CLOSE);
    }

    /** In an evenly filled narrow cone, a quarter of the shots are within half its angle. */
    @Test
    void shotsFillTheConeEvenlyAndFollowTheSeed() {
        AimSettings steady =
                AimSettings.rifle().with(AimSettings.RECOIL_RECOVERY, 0).with(AimSettings.SPREAD_BASE, 2);
        start(steady, 60, 7);
        int inner = 0;
        var sum = new Vec3();
        for (int shot = 0; shot < 4000; shot++) {
            Vec3 way = fire().forward(new Vec3());
            double off = Math.toDegrees(Math.acos(-way.z));
            assertThat(off).isLessThan(2 + 1e-6);
            inner += off < 1 ? 1 : 0;
            sum.addScaled(way, 1 / 4000.0);
        }
        assertThat(inner).isBetween(900, 1100);
        assertThat(Math.toDegrees(Math.hypot(sum.x, sum.y))).isLessThan(0.06);

        var firstShots = new ArrayList<String>();
        for (long seed : new long[] {7, 7, 8}) {
            start(steady, 60, seed);
            firstShots.add(fire().toString());
        }
        assertThat(firstShots.get(0)).isEqualTo(firstShots.get(1)).isNotEqualTo(firstShots.get(2));
    }

    @Test
    void aLoweredWeaponFiresOnlyOnceItIsUpAgain() {
        hands.pose(WeaponPose.LOWERED).fire(true);
        run(120);
        assertThat(aim.shot(out)).isFalse();
        assertThat(pitchOf(aim.muzzle(out))).isCloseTo(-40, CLOSE);
        hands.pose(WeaponPose.HIP);
        run(5);
        assertThat(aim.shot(out)).isFalse();
        run(10);
        assertThat(aim.shot(out)).isTrue();
    }

    @Test
    void leaningStopsAtAWallEvenOneThatItWalksInto() {
        world.add(Shape.box(0.35, 0, -50, 1, 3, -2));
        hands.lean(1);
        run(30);
        assertThat(aim.eye(out).x()).isCloseTo(0.45, CLOSE);
        assertThat(aim.eye(out).rotate(new Vec3().set(0, 1, 0)).x).isCloseTo(Math.sin(Math.toRadians(12)), CLOSE);
        assertThat(aim.torso(out).rotate(new Vec3().set(0, 1, 0)).x).isPositive();
        feet.move(0, 1);
        for (int frame = 0; frame < 200; frame++) {
            aim.step(hands);
            hero.setInput(feet);
            world.advance(1 / 144.0);
            aim.eye(out);
            assertThat(Math.hypot(Math.max(0, 0.35 - out.x()), Math.max(0, out.z() + 2)))
                    .isGreaterThan(0.119);
        }
        assertThat(aim.eye(out).x()).isCloseTo(0.23, within(0.001));
        hands.lean(-1);
        run(30);
        assertThat(aim.eye(out).x()).isCloseTo(-0.45, CLOSE);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 32, 100})
    void settingsInAnyUnitAreScaledToTheBody(double unitsInAMetre) {
        aim.setSettings(AimSettings.rifle().scaled(unitsInAMetre));
        hero.setSettings(Presets.modern().scaled(32));
        feet.move(0, 1);
        hands.lean(1);
        run(120);

        assertThat(aim.spread()).isCloseTo(0.5 + 0.3 * 6, CLOSE);
        assertThat(aim.eye(out).x()).isCloseTo(0.45 * 32, CLOSE);
        assertThat(hero.z() - aim.muzzle(out).z()).isCloseTo((0.3 + 0.5) * 32, CLOSE);
        assertThat(new Aim(world, hero, aim.settings(), 1).hand(out).y()).isCloseTo((1.656 - 0.18) * 32, within(0.01));
    }

    @Test
    void noShotStartsBehindAWall() {
        world.add(Shape.box(-5, 0, -0.41, 5, 3, -0.4));
        assertThat(fire().z()).isBetween(-0.4, -0.3);
        assertThat(aim.muzzle(out).z()).isBetween(-0.4, -0.3);
        assertThat(aim.hand(out).z()).isBetween(0.1, 0.2);
    }

    @Test
    void theTransformsStandAlongTheCharactersUp() {
        hero.teleport(0, 50, 0);
        hero.setUp(1, 0, 0);
        assertThat(aim.eye(out).rotate(new Vec3().set(0, 1, 0)).x).isCloseTo(1, CLOSE);
        assertThat(aim.torso(out).x() - hero.x()).isCloseTo(0.99, CLOSE);
    }

    @Test
    void aSaveFromTheMiddleOfRecoilReplaysBitForBitInAFreshWorld() {
        var saves = new ArrayList<Snapshot>();
        var reports = new ArrayList<String>();
        for (int tick = 0; tick < 300; tick++) {
            var save = new Snapshot();
            world.writeState(save);
            aim.writeState(save);
            saves.add(save);
            reports.add(restlessTick(tick));
        }
        for (int from = 0; from < 260; from += 3) {
            start(AimSettings.rifle(), 60, 999);
            world.restore(saves.get(from));
            aim.readState(saves.get(from));
            for (int tick = from; tick < from + 40; tick++) {
                assertThat(restlessTick(tick)).isEqualTo(reports.get(tick));
            }
        }
    }

    @Test
    void nothingAllocates() {
        hands.turn(1, 0.1).lean(1).fire(true);
        feet.move(1, 1);
        assertThat(Allocation.bytesOf(() -> {
                    run(20);
                    aim.shot(aim.muzzle(aim.hand(aim.legs(aim.torso(aim.eye(out))))));
                }))
                .isZero();
    }

    private String restlessTick(int tick) {
        var random = new Random(tick / 7 * 1_000_003L);
        hands.turn(3 * random.nextGaussian(), random.nextGaussian()).lean(random.nextInt(3) - 1);
        hands.freeLook(random.nextInt(5) == 0)
                .fire(tick % 5 == 0)
                .pose(List.of(WeaponPose.values()).get(random.nextInt(4)));
        feet.move(random.nextInt(3) - 1, random.nextInt(2)).jump(random.nextInt(6) == 0);
        run(1);
        return aim.eye(out) + " " + aim.torso(out) + " " + aim.legs(out) + " " + aim.muzzle(out) + " " + aim.shot(out)
                + out;
    }

    private void start(AimSettings settings, double rate, long seed) {
        world = new World3(rate);
        world.add(FLOOR);
        hero = world.spawn(Presets.modern(), 0, 0, 0);
        aim = new Aim(world, hero, settings, seed);
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            aim.step(hands);
            world.step(feet.yaw(aim.yaw()).pitch(aim.pitch()));
        }
    }

    private void turn(double yaw, double pitch) {
        hands.turn(yaw, pitch);
        run(1);
        hands.turn(0, 0);
    }

    private Transform fire() {
        hands.fire(true);
        run(1);
        hands.fire(false);
        assertThat(aim.shot(out)).isTrue();
        return out;
    }

    private static double yawOf(Transform transform) {
        Vec3 way = transform.forward(new Vec3());
        return Math.toDegrees(Math.atan2(-way.x, -way.z));
    }

    private static double pitchOf(Transform transform) {
        return Math.toDegrees(Math.asin(transform.forward(new Vec3()).y));
    }
}
