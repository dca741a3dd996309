package dev.footwork.motion.parkour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.scenes.InEveryVariation;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import java.util.Random;

/** Obstacles stand at x = 0 and face -X. */
class VaultTest {
    private static final boolean ALL = Boolean.getBoolean("footwork.all");

    @InEveryVariation
    void itClearsEveryHeightAtEverySpeedAndTiming(Variation variation) {
        var random = new Random(variation.toString().hashCode());
        for (int trial = 0; trial < (ALL ? 1500 : 40); trial++) {
            double height = between(random, 0.4, 1.2);
            double speed = between(random, 0.3, 12);
            double lead = between(random, 0, 1);
            double depth = between(random, 0.001, 0.8);
            double angle = random.nextBoolean() ? 0 : between(random, -50, 50);
            int rate = new int[] {30, 60, 60, 144}[random.nextInt(4)];
            Stage stage = new Stage(variation, rate).withFloor();
            stage.box(0, 0, -40, depth, height, 40);
            double cosine = Math.cos(Math.toRadians(angle));
            double sine = Math.sin(Math.toRadians(angle));
            MotionSettings settings = Presets.parkour().run(speed, 0.1);
            Traceur runner =
                    new Traceur(stage, settings, -variation.reach() - lead * speed * cosine, 0, 0).go(cosine, sine);
            runner.body.launch(speed * cosine, 0, speed * sine);
            runner.tapJump().untilLanded();

            String which = "height " + height + ", speed " + speed + ", lead " + lead + ", depth " + depth + ", angle "
                    + angle + ", rate " + rate + ", " + runner.log;
            assertThat(runner.log).as(which).contains("vault");
            assertThat(runner.hitWall).as("hit the obstacle: " + which).isFalse();
            assertThat(runner.highest - height).as(which).isBetween(0.0, 0.15);
            assertThat(runner.body.x()).as(which).isGreaterThan(depth);
            assertThat(runner.body.y()).as(which).isCloseTo(0, within(0.001));
        }
    }

    @InEveryVariation
    void anEarlyPressWaitsAndKeepsTheSpeedAndALateOneSlows(Variation variation) {
        Traceur early = pressAt(fence(variation), -5).until("vault");
        assertThat(early.log).containsExactly("run_up", "vault");
        assertThat(early.body.x()).isGreaterThan(-2.3);
        assertThat(early.until("air").hero.speed()).isCloseTo(6, within(1e-6));

        Traceur late = pressAt(fence(variation), -0.8).until("air");
        assertThat(late.log).containsExactlyInAnyOrder("vault", "slowed");
        assertThat(late.hero.speed()).isBetween(2.4, 3.0);
        assertThat(late.hitWall).isFalse();
    }

    @InEveryVariation
    void aPressBeforeTheWindowIsAnOrdinaryJump(Variation variation) {
        Traceur runner = pressAt(fence(variation), -7).untilLanded();
        assertThat(runner.log).isEmpty();
        assertThat(runner.highest).isCloseTo(0.9, within(0.01));
    }

    @InEveryVariation
    void turningAwayCallsTheVaultOff(Variation variation) {
        Traceur runner = pressAt(fence(variation), -5).go(0, 1).run(60);
        assertThat(runner.log).containsExactly("run_up");
        assertThat(runner.highest).isLessThan(0.001);
    }

    @InEveryVariation
    void itLandsOnTopOfADeepObstacle(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        stage.box(0, 0, -9, 9, 1, 9);
        Traceur runner = pressAt(stage, -3).untilLanded();
        assertThat(runner.body.y()).isCloseTo(1, within(0.001));
        assertThat(runner.body.x()).isLessThan(1.2);
    }

    @InEveryVariation
    void itTucksThroughAWindowAndIsRefusedByASlot(Variation variation) {
        Stage window = fence(variation);
        window.box(0, 2.2, -9, 0.2, 9, 9);
        Traceur runner = pressAt(window, -3).untilLanded();
        assertThat(runner.body.x()).isGreaterThan(0.5);
        assertThat(runner.hitWall).isFalse();
        assertThat(runner.hero.isCrouched()).isFalse();

        Stage slot = fence(variation);
        slot.box(0, 1.8, -9, 0.2, 9, 9);
        assertThat(pressAt(slot, -3).hero.parkour().refusal()).isEqualTo(Refusal.NO_ROOM);
    }

    @InEveryVariation
    void stairsAreNoObstacleButAFenceAtTheirTopIs(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        for (int step = 0; step < 6; step++) {
            stage.box(-4 + 0.3 * step, 0, -9, 20, 0.18 * (step + 1), 9);
        }
        assertThat(pressAt(stage, -5).log).isEmpty();

        stage.box(0, 0, -9, 0.2, 2.08, 9);
        stage.world().remove(stage.world().characters().get(0));
        Traceur runner = pressAt(stage, -5).untilLanded();
        assertThat(runner.body.x()).isGreaterThan(0.5);
        assertThat(runner.highest).isBetween(2.08, 2.23);
    }

    @InEveryVariation
    void aPressBeforeAGapJumpsItRatherThanWaitForTheFenceBeyond(Variation variation) {
        var stage = new Stage(variation);
        stage.box(-20, -1, -9, -4, 0, 9);
        stage.box(-2.5, -1, -9, 9, 0, 9);
        stage.box(0, 0, -9, 0.2, 1, 9);
        Traceur runner = pressAt(stage, -4.5);
        assertThat(runner.hero.state()).isEqualTo("air");
    }

    @InEveryVariation
    void itClearsAnObstacleThatComesTowardsIt(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        Vec3 velocity = stage.direction(-3, 0, 0);
        Collider bar = stage.box(4, 0.05, -9, 4.3, 1, 9).setVelocity(velocity.x, 0, velocity.z);
        Traceur runner = pressAt(stage, -3).untilLanded();
        assertThat(runner.log).containsExactly("run_up", "vault");
        assertThat(runner.hitWall).isFalse();
        assertThat(runner.body.x()).isGreaterThan(4.3 - Math.hypot(bar.x(), bar.z()));
    }

    private static Stage fence(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        stage.box(0, 0, -9, 0.2, 1, 9);
        return stage;
    }

    private static Traceur pressAt(Stage stage, double x) {
        Traceur runner = new Traceur(stage, x - 2, 0, 0).go(1, 0);
        return runner.until(() -> runner.body.x() >= x).tapJump();
    }

    /** Either end comes up one time in eight. */
    private static double between(Random random, double low, double high) {
        int pick = random.nextInt(8);
        return pick == 0 ? low : pick == 1 ? high : low + (high - low) * random.nextDouble();
    }
}
