package dev.footwork.quake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Recorder;
import dev.footwork.core.Recording;
import dev.footwork.quake.world.Box;
import dev.footwork.quake.world.Collision;
import dev.footwork.quake.world.QuakeLevel;
import dev.footwork.quake.world.Sweep;
import dev.footwork.quake.world.Vec;
import dev.footwork.testkit.Allocation;
import dev.footwork.testkit.TestData;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QuakePlayerTest {
    private static final Corpus CORPUS = Corpus.bundled();

    @Test
    void theExampleOfTheDocsRuns() {
        Path file = TestData.project("examples/arena.map");

        QuakeLevel level = QuakeLevel.read(file);
        var player = new QuakePlayer(Rules.Q3, level);
        var helper = new StrafeHelper(player);
        var input = new QuakeInput(8).move(127, -127, 0); // Forward, right, up: the games' order, not Input3's.
        for (int frame = 0; frame < 250; frame++) {
            input.jump(player.isGrounded() && player.speed() > 400);
            input.yaw(helper.bestYaw(input, StrafeHelper.Turn.LEFT));
            player.step(input);
        }

        assertThat(player.speed()).isGreaterThan(1.5f * 320);
    }

    @ParameterizedTest
    @EnumSource
    void aFrameAllocatesNothing(Rules rules) {
        for (String format : new String[] {".bsp", ".tsv"}) {
            var player = new QuakePlayer(rules, CORPUS.level("yard", format));
            player.setPosition(0, 0, 100);
            var keys = new RandomKeys(rules, 1);

            long bytes = Allocation.bytesOf(() -> {
                for (int frame = 0; frame < 3000; frame++) {
                    player.step(keys.next());
                }
            });

            assertThat(bytes).isZero();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRecordingPlaysAgainAndNoticesAnotherWorld(Rules rules) {
        var recorder =
                new Recorder<>(new QuakePlayer(rules, CORPUS.level("yard", ".map")), QuakeInput.CODEC, "yard", 1);
        var keys = new RandomKeys(rules, 2);
        for (int frame = 0; frame < 1000; frame++) {
            recorder.step(keys.next());
        }
        Recording stored = Recording.fromBytes("run", recorder.recording().toBytes());

        assertThat(stored.replay(new QuakePlayer(rules, CORPUS.level("yard", ".map")), QuakeInput.CODEC))
                .isEmpty();
        assertThat(stored.replay(new QuakePlayer(rules, CORPUS.level("pool", ".map")), QuakeInput.CODEC))
                .isPresent();
    }

    /** An endless floor at height 0. */
    private static final class Floor implements Collision {
        @Override
        public void sweep(Box box, Vec from, Vec to, Sweep result) {
            result.reset(to);
            float start = from.z + box.bottom() - 0.125f;
            float end = to.z + box.bottom() - 0.125f;
            if (end < 0 && end < start) {
                result.stopAt(from, to, Math.max(0, start / (start - end)));
                result.normal.set(0, 0, 1);
            }
        }

        @Override
        public int contents(float x, float y, float z) {
            return 0;
        }
    }

    @ParameterizedTest
    @EnumSource
    void aGameCanBringItsOwnWorld(Rules rules) {
        var player = new QuakePlayer(rules, new Floor());
        player.setPosition(0, 0, 60);
        QuakeInput run = new QuakeInput(rules.usualMsec()).move(rules.fullForward(), 0, 0);
        for (int frame = 0; frame < 200; frame++) {
            player.step(run);
        }

        assertThat(player.isGrounded()).isTrue();
        assertThat(player.z()).isBetween(24f, 24.375f);
        assertThat(player.speed()).isEqualTo(rules == Rules.Q2 ? 300 : 320);
    }

    @Test
    void netQuakeGoesBackToTheLastFreePlaceWhenAWallClosesOnIt() {
        Collision floor = new Floor();
        var wallX = new float[] {Float.POSITIVE_INFINITY};
        var player = new QuakePlayer(Rules.NQ, new Collision() {
            @Override
            public void sweep(Box box, Vec from, Vec to, Sweep result) {
                floor.sweep(box, from, to, result);
                result.startSolid = result.allSolid = from.x > wallX[0];
            }

            @Override
            public int contents(float x, float y, float z) {
                return 0;
            }
        });
        player.setPosition(0, 0, 100);
        player.setVelocity(100, 0, 0);
        player.step(new QuakeInput(100));
        wallX[0] = 5;
        assertThat(player.isStuck()).isTrue();

        player.step(new QuakeInput(10));

        assertThat(player.x()).isEqualTo(1);
    }

    @Test
    void ourSinesRoundToTheSameFloatsAsTheCLibrarysAtEveryAngle() {
        for (int angle = Short.MIN_VALUE; angle <= Short.MAX_VALUE; angle++) {
            float degrees = View.degrees(angle);
            for (float radians : new float[] {
                degrees * 0.017453292f,
                (float) (degrees * (2 * Math.PI / 360)),
                (float) (degrees / 3 * (2 * Math.PI / 360))
            }) {
                boolean same = (float) PortableMath.sin(radians) == (float) StrictMath.sin(radians)
                        && (float) PortableMath.cos(radians) == (float) StrictMath.cos(radians);
                assertThat(same).as("at %s", radians).isTrue();
            }
        }
    }

    @Test
    void whatNoGameHasIsRefused() {
        var player = new QuakePlayer(Rules.QW, new Floor());

        assertThatIllegalArgumentException().isThrownBy(() -> player.setMode(Mode.FLY));
        assertThatIllegalArgumentException().isThrownBy(() -> player.setPosition(Float.NaN, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> player.value("health"));
        assertThatIllegalArgumentException().isThrownBy(() -> new QuakeInput(0));
    }
}
