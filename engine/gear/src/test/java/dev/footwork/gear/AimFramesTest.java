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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An aim in a game that advances by frames. */
class AimFramesTest {
    private static final class Game {
        final World3 world = World3.of(Shape.box(-500, -1, -500, 500, 0, 500));
        final Character3 hero = world.spawn(Presets.modern(), 0, 0, 0);
        final Aim aim = new Aim(world, hero, AimSettings.rifle(), 1);
        final AimInput hands = new AimInput();
        final Input3 feet = new Input3();
        final Transform camera = new Transform();
        final Runnable beforeTick = () -> {
            aim.step(hands);
            hands.turn(0, 0).fire(false);
            hero.setInput(feet.yaw(aim.yaw()).pitch(aim.pitch()));
        };

        void frame(int framesPerSecond) {
            world.advance(1.0 / framesPerSecond, beforeTick);
            aim.preview(hands);
            aim.eye(camera);
        }

        double viewYaw() {
            Vec3 way = camera.forward(new Vec3());
            return Math.toDegrees(Math.atan2(-way.x, -way.z));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 24, 144, 240})
    void theSameInputsGiveTheSameBitsAtAnyFrameRate(int framesPerSecond) {
        assertThat(hashAfterPlaying(framesPerSecond)).isEqualTo(hashAfterPlaying(60));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theViewFollowsTheMouseOnEveryFrame(boolean freeLook) {
        var game = new Game();
        game.aim.face(150, 0);
        game.hands.freeLook(freeLook);
        for (int frame = 1; frame <= 144; frame++) {
            game.hands.addTurn(0.5, 0);
            game.frame(144);
            double turned = freeLook ? 0.5 * frame : Math.max(0, 0.5 * frame - 4);
            assertThat(Math.IEEEremainder(game.viewYaw() - 150 - turned, 360)).isCloseTo(0, within(1e-9));
        }
    }

    @Test
    void aLeanMovesTheEyeEquallyFarOnEveryFrame() {
        var game = new Game();
        game.hands.lean(1);
        for (int frame = 1; frame <= 30; frame++) {
            game.frame(144);
            double seconds = Math.max(0, frame / 144.0 - 1 / 60.0); // What is drawn is one tick old.
            assertThat(game.camera.x()).isCloseTo(0.45 * seconds / 0.2, within(1e-9));
        }
    }

    @Test
    void theHeadComesBackALittleOnEveryFrame() {
        var game = new Game();
        game.hands.freeLook(true).turn(60, 0);
        game.frame(60);
        game.hands.freeLook(false);
        game.frame(60);
        for (int frame = 0; frame < 30; frame++) {
            double last = game.viewYaw();
            game.frame(144);
            assertThat(game.viewYaw() / last).isBetween(0.9, 0.95); // A half-time of 0.06 s keeps 0.923.
        }
    }

    @Test
    void framesAllocateNothing() {
        var game = new Game();
        assertThat(Allocation.bytesOf(() -> {
                    for (int frame = 0; frame < 50; frame++) {
                        game.hands.addTurn(1, 0).lean(1).fire(true);
                        game.frame(144);
                    }
                }))
                .isZero();
    }

    /** The player acts twelve times a second, when a frame begins at each of the rates. */
    private static long hashAfterPlaying(int framesPerSecond) {
        var game = new Game();
        for (int act = 0; act < 36; act++) {
            game.hands.addTurn(act % 7 * 5 - 9, act % 3 - 1).lean((act % 3) - 1).fire(act % 2 == 0);
            game.hero.setInput(game.feet.move(act % 2, 1).jump(act % 12 == 5));
            for (int frame = 0; frame < framesPerSecond / 12; frame++) {
                game.frame(framesPerSecond);
            }
        }
        var state = new Snapshot();
        game.world.writeState(state);
        game.aim.writeState(state);
        return state.hash();
    }
}
