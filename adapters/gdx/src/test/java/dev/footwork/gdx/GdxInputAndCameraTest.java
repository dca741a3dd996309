package dev.footwork.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector3;
import dev.footwork.core.FrameClock;
import dev.footwork.core.Recorder;
import dev.footwork.motion.Character3;
import dev.footwork.motion.FollowCamera;
import dev.footwork.motion.Input3;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Shape;
import dev.footwork.tiles.Character2;
import dev.footwork.tiles.Event2;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.TileMap;
import dev.footwork.tiles.TilePresets;
import dev.footwork.tiles.Tiles;
import dev.footwork.tiles.World2;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GdxInputAndCameraTest {
    private final World2 flat =
            World2.of(TileMap.builder(16).fill(0, 0, 40, 1, Tiles.SOLID).build());
    private final Character2 runner = flat.spawn(TilePresets.plain(), 100, 16);

    @BeforeEach
    void start() {
        Headless.start();
    }

    @Test
    void aTapWithinOneFrameJumps() {
        GdxInput input = GdxInput.of(runner);
        input.keyDown(Keys.SPACE);
        input.keyUp(Keys.SPACE);
        flat.advance(0.001);
        flat.advance(0.02);

        assertThat(runner.events().has(Event2.JUMPED)).isTrue();
    }

    @Test
    void aPolledInputKeepsATapForOneTick() {
        World2 world = flat;

        var keys = new GdxInput();
        var input = new Input2();
        var clock = new FrameClock(world.tickRate());
        var recorder = new Recorder<>(world, Input2.CODEC, "level 1", 60);

        keys.keyDown(Keys.SPACE);
        keys.keyUp(Keys.SPACE);
        float seconds = 0.11f;

        // On every frame:
        for (int due = clock.advance(seconds); due > 0; due--) {
            recorder.step(keys.poll(input));
        }

        assertThat(runner.y()).isGreaterThan(20);
        assertThat(input.jump()).isFalse();
        assertThat(recorder.recording().ticks()).isEqualTo(6);
    }

    @Test
    void aButtonOfTheGamesOwnAndAFacingOutlastOtherEvents() {
        var keys = new GdxInput();
        var input = new Input3();
        keys.button(Input3.FIRST_CUSTOM, true);
        keys.button(Input3.FIRST_CUSTOM << 1, true);
        keys.button(Input3.FIRST_CUSTOM << 1, false);
        keys.face(-90, 120);
        keys.keyDown(Keys.W);

        assertThat(keys.poll(input).isHeld(Input3.FIRST_CUSTOM << 1)).isTrue();
        assertThat(keys.poll(input).isHeld(Input3.FIRST_CUSTOM << 1)).isFalse();
        assertThat(input.isHeld(Input3.FIRST_CUSTOM)).isTrue();
        assertThat(List.of(input.yaw(), input.pitch(), input.forward())).containsExactly(-90.0, 89.0, 1.0);
        keys.releaseAll();
        assertThat(keys.poll(input).isHeld(Input3.FIRST_CUSTOM)).isFalse();
        assertThatThrownBy(() -> keys.button(Input3.JUMP, true)).hasMessageContaining("FIRST_CUSTOM");
    }

    @Test
    void releasingAllForgetsTapsThatNoPollHasSeen() {
        var keys = new GdxInput();
        keys.keyDown(Keys.SPACE);
        keys.button(Input3.FIRST_CUSTOM, true);
        keys.releaseAll();

        assertThat(keys.poll(new Input3()).isHeld(Input3.JUMP | Input3.FIRST_CUSTOM))
                .isFalse();
    }

    @Test
    void anActionHoldsWhileAnyOfItsKeysDoes() {
        GdxInput input = GdxInput.of(runner).bind(GdxInput.Action.RIGHT, Keys.L, Keys.A);
        assertThat(input.keyDown(Keys.D)).isFalse();
        input.keyDown(Keys.L);
        input.keyDown(Keys.A);
        input.keyUp(Keys.L);
        flat.tick();
        assertThat(runner.vx()).isEqualTo(120);

        input.releaseAll();
        input.stick(-0.5f, 0);
        input.hold(GdxInput.Action.JUMP, true);
        flat.tick();
        assertThat(runner.vx()).isEqualTo(-60);
        assertThat(runner.isGrounded()).isFalse();
    }

    @Test
    void aCharacterWalksWhereTheCameraLooks() {
        Model model = new ModelBuilder().createBox(40, 1, 40, new Material(), Usage.Position);
        var camera = new PerspectiveCamera(70, 800, 600);
        float seconds = 0.25f;

        World3 world = World3.of(GdxLevels.shape(model));
        Character3 hero = world.spawn(Presets.modern(), 0, 0.5, 0);
        GdxInput input = GdxInput.of(hero);
        Gdx.input.setInputProcessor(input);
        Gdx.input.setCursorCatched(true);
        camera.near = 0.1f; // At libGDX's 1, the view reaches through a wall that the body touches.

        input.mouseMoved(500, 500);
        input.mouseMoved(700, 600);
        input.keyDown(Keys.W);

        world.advance(seconds);
        input.turn(hero.carriedYaw(), 0);
        GdxCameras.firstPerson(camera, hero, input.yaw(), input.pitch());

        assertThat(input.yaw()).isCloseTo(-30, within(1e-4f));
        assertThat(camera.direction.y).isCloseTo((float) Math.sin(Math.toRadians(-15)), within(1e-4f));
        assertThat(Math.atan2(hero.x(), hero.z()))
                .isCloseTo(Math.atan2(camera.direction.x, camera.direction.z), within(1e-4));
        assertThat(camera.position.y).isBetween(2f, 2.3f);
        assertThat(camera.up.dot(camera.direction)).isCloseTo(0, within(1e-5f));
        assertThat(camera.up.y).isGreaterThan(0.9f);

        input.setMouseSensitivity(1).mouseMoved(690, 600);
        assertThat(input.yaw()).isCloseTo(-20, within(1e-4f));
    }

    @Test
    void theThirdPersonCameraStopsAtAWall() {
        World3 world = World3.of(Shape.builder()
                .addBox(-9, -1, -9, 9, 0, 9)
                .addBox(-9, 0, 2, 9, 9, 3)
                .build());
        Character3 hero = world.spawn(Presets.plain(), 0, 0, 0);
        var camera = new PerspectiveCamera(70, 800, 600);
        GdxCameras.thirdPerson(camera, new FollowCamera(world, hero, 5, 0.25), 0, 0, 0.02);

        assertThat(camera.position.z).isCloseTo(1.75f, within(0.01f));
        assertThat(camera.direction.dst(new Vector3(0, 0, -1))).isZero();
    }

    @Test
    void theSideViewCameraShowsNothingOutsideTheLevel() {
        var camera = new OrthographicCamera(300, 100);
        GdxCameras.follow(camera, runner, new Rectangle(0, -200, 640, 400), Double.POSITIVE_INFINITY);

        assertThat(camera.position.x).isEqualTo(150);
        assertThat(camera.position.y).isEqualTo(16 + 12);
    }

    @Test
    void debugDrawingShowsTilesBodiesAndColliders() {
        List<Color> lines = new ArrayList<>();
        var renderer = new ShapeRenderer() {
            @Override
            public void line(float x, float y, float z, float x2, float y2, float z2, Color from, Color to) {
                lines.add(from.cpy());
            }

            @Override
            public void rect(float x, float y, float width, float height) {
                lines.add(getColor().cpy());
            }
        };
        GdxDebug.draw(renderer, flat);
        assertThat(lines).hasSize(4 * 40).containsOnly(Color.LIGHT_GRAY);
        GdxDebug.draw(renderer, runner.body());
        assertThat(lines).endsWith(Color.ORANGE, Color.RED);

        lines.clear();
        World3 world = World3.of(Shape.box(-1, -1, -1, 1, 0, 1));
        world.spawn(Presets.plain(), 0, 0, 0);
        GdxDebug.draw(renderer, world);
        assertThat(lines).contains(Color.LIGHT_GRAY, Color.ORANGE);
    }
}
