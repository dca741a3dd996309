package dev.footwork.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.collision.CollisionResults;
import com.jme3.math.FastMath;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.debug.Grid;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;
import com.jme3.scene.shape.Torus;
import dev.footwork.motion.Event;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Hit;
import java.util.ArrayList;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JmeWorldTest {
    private final Node root = new Node("root");
    private final Geometry floor = new Geometry("floor", new Box(20, 0.5f, 20));

    JmeWorldTest() {
        floor.move(0, -0.5f, 0);
        root.attachChild(floor);
    }

    @Test
    void raysHitWhatJmesOwnRaysHit() {
        var group = new Node();
        group.move(1, 3, 0).rotate(0.3f, 0.7f, 0).scale(-2, 1, 1.5f);
        group.attachChild(new Geometry("ring", new Torus(12, 8, 0.5f, 2)).rotate(1, 0, 0));
        var strip = new Mesh();
        strip.setMode(Mesh.Mode.TriangleStrip);
        strip.setBuffer(VertexBuffer.Type.Position, 3, new float[] {0, 2, 0, 0, 2, 3, 3, 3, 0, 3, 2, 3});
        strip.updateBound();
        group.attachChild(new Geometry("strip", strip));
        root.attachChild(group);
        root.updateGeometricState();
        JmeWorld world = JmeWorld.of(root);

        var random = new Random(1);
        var hit = new Hit();
        for (int i = 0; i < 300; i++) {
            var from = new Vector3f(10 * random.nextFloat() - 5, 20, 10 * random.nextFloat() - 5);
            var results = new CollisionResults();
            root.collideWith(new Ray(from, new Vector3f(0, -1, 0)), results);
            assertThat(world.world().probe().ray(from.x, from.y, from.z, 0, -30, 0, hit))
                    .isTrue();
            assertThat(hit.point().y).isCloseTo(results.getClosestCollision().getContactPoint().y, within(1e-3));
            assertThat(hit.collider().userData()).isSameAs(root);
        }
    }

    @Test
    void sceneryIsLeftOut() {
        var sky = new Geometry("sky", new Sphere(8, 8, 50));
        sky.setQueueBucket(RenderQueue.Bucket.Sky);
        var grass = new Node("grass");
        grass.setUserData(JmeWorld.COLLIDES, false);
        grass.attachChild(new Geometry("blade", new Box(1, 1, 1)));
        root.attachChild(sky);
        root.attachChild(grass);
        root.attachChild(new Geometry("grid", new Grid(5, 5, 1)));

        assertThat(JmeWorld.shapeOf(root).triangleCount()).isEqualTo(12);
        assertThatThrownBy(() -> JmeWorld.of(grass)).hasMessageContaining("\"grass\" has no triangles");
        assertThatThrownBy(() -> JmeWorld.of(new Node())).hasMessageStartingWith("a spatial without a name has no");
    }

    @Test
    void twoControlsAdvanceTheWorldOnceAFrame() {
        JmeWorld world = JmeWorld.of(root);
        var turned = new Node();
        root.attachChild(turned.move(3, 1, 0).rotate(0, 1, 0).scale(2));
        Node first = walker(world, root, -5);
        Node second = walker(world, turned, 0);
        second.getControl(WalkerControl.class).look(Vector3f.UNIT_X).move(0, 1);
        first.getControl(WalkerControl.class).move(0, 1);
        run(60, 1 / 60f);

        assertThat(world.world().ticks()).isEqualTo(60);
        // A spatial is drawn up to a tick behind its character.
        assertThat(first.getWorldTranslation().distance(new Vector3f(-5, 0, 5))).isLessThan(0.09f);
        assertThat(second.getWorldTranslation().distance(new Vector3f(8, 0, 0))).isLessThan(0.09f);
        assertThat(second.getWorldRotation().mult(Vector3f.UNIT_Z).distance(Vector3f.UNIT_X))
                .isLessThan(1e-5f);

        first.removeControl(WalkerControl.class);
        run(10, 1 / 60f);
        assertThat(world.world().ticks()).isEqualTo(70);
        assertThat(world.world().characters()).hasSize(1);
    }

    @Test
    void aCharacterBlocksOnlyWhileItsSpatialIsInTheScene() {
        JmeWorld world = JmeWorld.of(root);
        var squad = new Node();
        root.attachChild(squad);
        Node foe = walker(world, squad, 2);
        Node player = walker(world, root, 0);
        player.getControl(WalkerControl.class).look(Vector3f.UNIT_X).move(0, 1);
        run(60, 1 / 60f);
        assertThat(player.getWorldTranslation().x).isCloseTo(1.4f, within(0.01f));

        squad.removeFromParent();
        run(30, 1 / 60f);
        assertThat(player.getWorldTranslation().x).isGreaterThan(3.5f);

        foe.setLocalTranslation(6, 0, 0);
        root.attachChild(squad);
        run(60, 1 / 60f);
        assertThat(player.getWorldTranslation().x).isCloseTo(5.4f, within(0.01f));
    }

    @Test
    void movingTheSpatialTeleportsTheCharacter() {
        Node player = walker(JmeWorld.of(root), root, 0);
        run(5, 1 / 144f);
        player.setLocalTranslation(7, 0, -3);
        run(1, 1 / 144f);

        assertThat(player.getControl(WalkerControl.class).character().x()).isEqualTo(7);
        assertThat(player.getWorldTranslation().distance(new Vector3f(7, 0, -3)))
                .isLessThan(0.001f);
    }

    @Test
    void theHookRunsBeforeEachTick() {
        JmeWorld world = JmeWorld.of(root);
        walker(world, root, 0);
        var ticks = new ArrayList<Long>();
        world.setBeforeTick(() -> ticks.add(world.world().ticks()));
        run(1, 0.06f);

        assertThat(ticks).containsExactly(0L, 1L, 2L);
    }

    @Test
    void aTapWithinOneFrameJumps() {
        WalkerControl control = walker(JmeWorld.of(root), root, 0).getControl(WalkerControl.class);
        control.jump(true).jump(false);
        run(1, 0.1f);

        assertThat(control.character().events().has(Event.Type.JUMPED)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void aTurningSpatialCarriesAndTurnsItsRider(int framesPerSecond) {
        var world = new JmeWorld(new World3());
        floor.scale(0.5f, 1, 0.5f);
        world.addMoving(floor);
        Node rider = walker(world, root, 4);
        for (int frame = 0; frame < framesPerSecond; frame++) {
            floor.rotate(0, FastMath.HALF_PI / framesPerSecond, 0);
            run(1, 1f / framesPerSecond);
        }
        run(2, 0.1f);

        assertThat(rider.getWorldTranslation().distance(new Vector3f(0, 0, -4))).isLessThan(0.002f);
        assertThat(rider.getWorldRotation().mult(Vector3f.UNIT_Z).distance(Vector3f.UNIT_X))
                .isLessThan(0.001f);
    }

    @Test
    void debugLinesFollowTheWorld() {
        JmeWorld world = JmeWorld.of(root);
        Geometry lines = JmeDebug.lines(new DesktopAssetManager(true), world.world());
        root.attachChild(lines);
        int level = lines.getMesh().getVertexCount();
        world.add(new Geometry("ball", new Sphere(20, 20, 1)));
        run(1, 0.01f);

        assertThat(level).isGreaterThanOrEqualTo(2 * 12);
        assertThat(lines.getMesh().getVertexCount()).isGreaterThan(level + 2000);
        assertThat(JmeWorld.shapeOf(root).triangleCount()).isEqualTo(12);
    }

    private static Node walker(JmeWorld world, Node parent, float x) {
        var node = new Node();
        parent.attachChild(node.move(x, 0, 0));
        node.addControl(world.newControl(Presets.plain()));
        return node;
    }

    private void run(int frames, float seconds) {
        for (int frame = 0; frame < frames; frame++) {
            root.updateLogicalState(seconds);
            root.updateGeometricState();
        }
    }
}
