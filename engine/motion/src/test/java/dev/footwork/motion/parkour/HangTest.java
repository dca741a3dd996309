package dev.footwork.motion.parkour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.scenes.InEveryVariation;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import java.util.Collections;
import java.util.EnumSet;

/** Ledges are 6 high, and the one that is caught is at x = 0 and faces -X. To the right is then +Z. */
class HangTest {
    @InEveryVariation
    void itCatchesALedgeAndHangsStill(Variation variation) {
        Traceur runner = hang(wall(variation));
        assertThat(runner.body.y()).isCloseTo(4, within(0.001));
        assertThat(runner.body.x()).isCloseTo(-variation.reach() - 0.02, within(0.002));
        runner.run(100).body.expectStill();

        var options = EnumSet.noneOf(Action.class);
        runner.hero.parkour().options(options);
        assertThat(options).containsExactly(Action.PULL_UP, Action.JUMP_AWAY, Action.DROP, Action.SHIMMY);
    }

    @InEveryVariation
    void itPullsUpDropsOrJumpsAway(Variation variation) {
        assertThat(hang(wall(variation)).tapJump().untilLanded().body.y()).isCloseTo(6, within(0.001));

        Traceur dropper = hang(wall(variation)).move(0, 1).tapCrouch().untilLanded();
        assertThat(dropper.log).containsExactly("hang", "drop");
        assertThat(dropper.body.y()).isCloseTo(0, within(0.001));

        Traceur jumper = hang(wall(variation)).move(0, -1).tapJump().untilLanded();
        assertThat(jumper.log).containsExactly("hang", "jump_away");
        assertThat(jumper.highest).isCloseTo(4.9, within(0.01));
        assertThat(jumper.body.x()).isLessThan(-4);
    }

    @InEveryVariation
    void aLedgeTooNarrowToStandOnHoldsItButRefusesAPullUp(Variation variation) {
        Stage stage = wall(variation);
        stage.box(0.12, 6, -9, 9, 12, 9);
        Traceur runner = hang(stage).tapJump().run(30);
        assertThat(runner.hero.state()).isEqualTo("hang");
        assertThat(runner.hero.parkour().refused()).isEqualTo(Action.PULL_UP);
        assertThat(runner.hero.parkour().refusal()).isEqualTo(Refusal.NO_ROOM);
    }

    @InEveryVariation
    void itShimmiesAllTheWayRoundTowersOfAnyShape(Variation variation) {
        for (int sides : new int[] {3, 4, 6, 8, 9, 11, 24}) {
            for (int way : new int[] {-1, 1}) {
                var stage = new Stage(variation);
                double inner = 1.5;
                double outer = inner / Math.cos(Math.PI / sides);
                var outline = new double[2 * sides];
                for (int i = 0; i < sides; i++) {
                    double angle = Math.PI * (2 * i + 1) / sides;
                    outline[2 * i] = inner - outer * Math.cos(angle);
                    outline[2 * i + 1] = outer * Math.sin(angle);
                }
                stage.column(0, 6, outline);
                Traceur runner = hang(stage).move(way, 0);
                runner.until(() -> runner.body.z() * way > 1).until(() -> runner.body.z() * way < -1);
                runner.until(() -> runner.body.z() * way > 0);
                assertThat(runner.body.y()).isCloseTo(4, within(0.001));
                if (sides <= 8) {
                    assertThat(Collections.frequency(runner.log, "corner")).isEqualTo(sides);
                }
            }
        }
    }

    @InEveryVariation
    void itTurnsAnInnerCornerButStopsAtAHigherWall(Variation variation) {
        Stage stage = wall(variation);
        stage.box(-9, 0, 2, 0, 6, 4);
        stage.box(-9, 0, -4, 0, 9, -2);
        Traceur runner = hang(stage).move(-1, 0).run(120);
        assertThat(runner.hero.state()).isEqualTo("hang");
        assertThat(runner.check(Action.SHIMMY)).isEqualTo(Refusal.NO_ROOM);

        runner.move(1, 0).until(() -> runner.body.x() < -2);
        assertThat(runner.log).containsOnlyOnce("corner");
        assertThat(runner.body.y()).isCloseTo(4, within(0.001));
    }

    @InEveryVariation
    void itFollowsASlopingLedgeOverSeamsAndStopsWhereItEnds(Variation variation) {
        var stage = new Stage(variation);
        stage.box(0, 0, -2, 3, 6, 1);
        stage.convex(0, 0, 1, 3, 0, 1, 0, 0, 4, 3, 0, 4, 0, 6, 1, 3, 6, 1, 0, 7, 4, 3, 7, 4);
        stage.box(0, 0, 4, 3, 12, 9);
        Traceur runner = hang(stage).move(1, 0).run(240);
        assertThat(runner.hero.state()).isEqualTo("hang");
        assertThat(runner.body.z()).isBetween(3.6, 4.0);
        assertThat(runner.body.y()).isBetween(4.8, 5.0);
        assertThat(runner.check(Action.SHIMMY)).isEqualTo(Refusal.LEDGE_ENDS);
    }

    @InEveryVariation
    void itLowersItselfForwardsOrBackwardsButNotOffALowWall(Variation variation) {
        for (int forward : new int[] {-1, 1}) {
            Traceur runner =
                    new Traceur(wall(variation), 2, 6, 0).go(-forward, 0.3).move(0, forward);
            runner.input.crouch(true);
            runner.until("hang").move(0, 0).run(10);
            assertThat(runner.log).containsExactly("lower", "hang");
            assertThat(runner.body.y()).isCloseTo(4, within(0.001));
            assertThat(runner.hero.isCrouched()).isFalse();
        }
        Stage low = wall(variation);
        low.box(-9, 0, -9, 0, 4.5, 9);
        Traceur runner = new Traceur(low, 0.3, 6, 0).go(-1, 0).move(0, 0).run(1);
        assertThat(runner.check(Action.LOWER)).isEqualTo(Refusal.TOO_LOW);
    }

    @InEveryVariation
    void aLedgeThatMovesCarriesItAndOneThatVanishesDropsIt(Variation variation) {
        var stage = new Stage(variation);
        Collider block = stage.box(0, 0, -2, 3, 6, 2);
        Traceur runner = hang(stage);
        Vec3 before = block.toLocal(new Vec3().set(runner.hero.x(), runner.hero.y(), runner.hero.z()));
        block.setVelocity(3, 1, 0).setSpin(0, 45, 0);
        runner.run(240);
        Vec3 after = block.toLocal(new Vec3().set(runner.hero.x(), runner.hero.y(), runner.hero.z()));
        assertThat(runner.hero.state()).isEqualTo("hang");
        assertThat(after.addScaled(before, -1).length()).isLessThan(0.2);

        stage.world().remove(block);
        assertThat(runner.run(1).hero.state()).isEqualTo("air");
    }

    @InEveryVariation
    void aKnockBackOrATeleportEndsTheHang(Variation variation) {
        Traceur knocked = hang(wall(variation));
        knocked.hero.knockBack(0, 0, 0, 1);
        assertThat(knocked.run(1).hero.parkour().action()).isNull();
        assertThat(knocked.check(Action.HANG)).isEqualTo(Refusal.BUSY);

        Traceur moved = hang(wall(variation));
        moved.hero.teleport(-20, 0, 0);
        assertThat(moved.hero.parkour().action()).isNull();
        assertThat(moved.hero.parkour().wall(new Vec3())).isFalse();
    }

    private static Stage wall(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        stage.box(0, 0, -9, 9, 6, 9);
        return stage;
    }

    private static Traceur hang(Stage stage) {
        return new Traceur(stage, -0.6, 4.6, 0)
                .go(1, 0)
                .until("hang")
                .move(0, 0)
                .run(20);
    }
}
