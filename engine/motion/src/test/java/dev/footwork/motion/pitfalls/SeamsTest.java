package dev.footwork.motion.pitfalls;

import static dev.footwork.motion.MotionSettings.AIR;
import static dev.footwork.motion.MotionSettings.GRAVITY;
import static dev.footwork.motion.MotionSettings.JUMP_AUTOHOP;
import static dev.footwork.motion.MotionSettings.PHYSICS;
import static dev.footwork.motion.scenes.Walker.MILLIMETRE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motion.Event;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Physics;
import dev.footwork.motion.Presets;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.ShapeBuilder;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.scenes.InEveryVariation;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import dev.footwork.motion.scenes.Walker;
import java.util.ArrayList;
import java.util.List;

/** The joints between faces must not be felt. */
class SeamsTest {
    private static final double[] HEADINGS = {0, 45, 17};
    private static final double[] DOWN = {0, -1, 0};

    @InEveryVariation
    void p01FloorSeamsAreNotFelt(Variation variation) {
        var whole = new Stage(variation);
        whole.panels(new double[] {0, 0, 0}, new double[] {0, 0, 20}, 1, new double[] {20, 0, 0}, 1, DOWN);
        List<Vec3> wanted = cross(whole);
        assertSamePath(cross(quads(new Stage(variation))), wanted);
        assertSamePath(cross(boxes(new Stage(variation))), wanted);
        // A mesh merges its flat parts, but a height field keeps every seam.
        var terrain = new Stage(variation);
        terrain.world().add(Shape.heightField(new double[41 * 41], 41, 0.5)).orient(variation.turnDegrees());
        assertSamePath(cross(terrain), wanted);
    }

    @InEveryVariation
    void p22FloorSeamsAreNotFeltFarAwayOrOnHugeFaces(Variation variation) {
        List<Vec3> wanted = cross(new Stage(variation).withFloor());
        assertSamePath(cross(quads(new Stage(variation).at(586507, 5000, 586507))), wanted);
        assertSamePath(cross(boxes(new Stage(variation).at(586507, 5000, 586507))), wanted);
        var huge = new Stage(variation);
        huge.panels(new double[] {-1e4, 0, -1e4}, new double[] {0, 0, 2e4}, 1, new double[] {2e4, 0, 0}, 1, DOWN);
        assertSamePath(cross(huge), wanted);
    }

    @InEveryVariation
    void p02WallSeamsDoNotSnag(Variation variation) {
        brush(panelWall(new Stage(variation).withFloor()), Presets.plain(), 0);
        brush(panelWall(new Stage(variation)), Presets.plain().with(GRAVITY, 0.1), 1);
    }

    @InEveryVariation
    void l07InsideOutAndEmptyFacesChangeNothing(Variation variation) {
        Stage stage = new Stage(variation).withFloor();
        ShapeBuilder builder = stage.shape();
        for (int x = 0; x < 20; x++) {
            builder.addMesh(
                    new double[] {x, 0, 0, x + 1, 0, 0, x + 1, 3, 0, x, 3, 0, x, 1.5, 0},
                    new int[] {0, 1, 2, 0, 3, 2, 0, 4, 3, 1, 1, 2});
        }
        Shape wall = builder.build();
        stage.world().add(wall);

        assertThat(wall.droppedTriangles()).isEqualTo(40);
        assertThat(wall.triangleCount()).isEqualTo(40);
        assertSamePath(
                brush(stage, Presets.plain(), 0),
                brush(panelWall(new Stage(variation).withFloor()), Presets.plain(), 0));
    }

    @InEveryVariation
    void p03AWallSeamIsNoLedge(Variation variation) {
        double[] along = {0, 0, 0.5};
        double[] up = {0, 0.5, 0};
        double[] back = {1, 0, 0};
        Stage whole = new Stage(variation).withFloor();
        whole.panels(new double[] {1, 0, -5}, along, 20, up, 20, back);
        jumpAtWall(whole);
        Stage inRows = new Stage(variation).withFloor();
        for (int row = 0; row < 20; row++) {
            inRows.panels(new double[] {1, 0.5 * row, -5}, along, 20, up, 1, back);
        }
        jumpAtWall(inRows);
    }

    private static void jumpAtWall(Stage stage) {
        MotionSettings hopping = Presets.plain().with(JUMP_AUTOHOP, true);
        Walker walker = stage.spawn(hopping, 0, 0, 0).walk(1, 0);
        Walker inTheOpen = new Stage(stage.variation()).withFloor().spawn(hopping, 0, 0, 0);
        walker.input().jump(true);
        inTheOpen.input().jump(true);
        int jumps = 0;
        for (int tick = 0; tick < 300; tick++) {
            walker.tick().expect(!walker.hero().isGrounded() || walker.y() < MILLIMETRE, "no ground up the wall");
            walker.expect(Math.abs(walker.y() - inTheOpen.tick().y()) < MILLIMETRE, "the arc of an open jump");
            jumps += walker.has(Event.Type.JUMPED) ? 1 : 0;
        }
        assertThat(jumps).isGreaterThanOrEqualTo(7);
    }

    @InEveryVariation
    void p24SurfRampSeamsCostNoSpeed(Variation variation) {
        MotionSettings surfer = Presets.plain()
                .with(PHYSICS, Physics.QUAKE)
                .with(AIR.acceleration(), 100)
                .with(AIR.maxSpeed(), 0.8);
        double top = 8 * Math.tan(Math.toRadians(60));
        for (double misfit : new double[] {0, 0.00001}) {
            var stage = new Stage(variation);
            for (int piece = 0; piece < 20; piece++) {
                double off = piece % 2 * misfit;
                stage.prism(2 * piece + off, 2 * piece + 2, -off, off, 8, 0, 8 - off, top + off);
            }
            Walker walker = stage.spawn(surfer, 3, 3 * top / 8 + 0.8, 1)
                    .launch(0, 0, 20)
                    .walk(1, 0);
            int touches = 0;
            while (walker.z() < 38) {
                double before = walker.velocity().z;
                walker.tick().expect(walker.velocity().z >= 0.999 * before, "its speed along the ramp");
                walker.expect(walker.moved().z >= 0.999 * before / 60, "its whole move");
                walker.expect(!walker.hero().isGrounded(), "no ground");
                touches += walker.hero().contactCount();
            }
            assertThat(touches).isGreaterThan(80);
        }
    }

    private static Stage quads(Stage stage) {
        stage.panels(new double[] {0, 0, 0}, new double[] {0, 0, 0.5}, 40, new double[] {0.5, 0, 0}, 40, DOWN);
        return stage;
    }

    private static Stage boxes(Stage stage) {
        for (int x = 0; x < 20; x++) {
            for (int z = 0; z < 20; z++) {
                stage.box(x, -1, z, x + 1, 0, z + 1);
            }
        }
        return stage;
    }

    private static List<Vec3> cross(Stage stage) {
        var path = new ArrayList<Vec3>();
        var ground = new Hit();
        for (double heading : HEADINGS) {
            Walker walker = stage.spawn(1, 0, 1);
            for (int tick = 0; tick < 270; tick++) {
                (tick % 40 < 30 ? walker.walkAt(heading) : walker.stop()).tick();
                walker.expect(walker.hero().ground(ground) && ground.normal().y > 1 - 1e-9, "level ground");
                walker.expect(Math.abs(walker.y()) < 1e-6, "a constant height");
                walker.expect(walker.hero().events().size() == 0, "no event");
                path.add(walker.position());
            }
            assertThat(walker.position().add(-1, 0, -1).length()).isCloseTo(210 * 5 / 60.0, within(MILLIMETRE));
            stage.world().remove(walker.hero());
        }
        return path;
    }

    private static Stage panelWall(Stage stage) {
        for (int x = 0; x < 20; x++) {
            stage.panels(
                    new double[] {x, 0, 0}, new double[] {0, 3, 0}, 1, new double[] {1, 0, 0}, 1, new double[] {0, 0, 1
                    });
        }
        return stage;
    }

    private static List<Vec3> brush(Stage stage, MotionSettings settings, double height) {
        Walker walker = stage.spawn(settings, 1, height, -0.5).walkAt(30).run(10);
        var path = new ArrayList<Vec3>();
        walker.run(220, () -> {
            walker.expect(Math.abs(walker.moved().x * 60 / 4.33 - 1) < 0.01, "4.33 m/s along the wall");
            walker.expect(Math.abs(walker.z() + stage.variation().reach()) < MILLIMETRE, "to touch the wall");
            walker.expect(walker.hero().isGrounded() == (height == 0), "no change of footing");
            path.add(walker.position());
        });
        return path;
    }

    static void assertSamePath(List<Vec3> path, List<Vec3> wanted) {
        assertThat(path).hasSameSizeAs(wanted);
        for (int i = 0; i < path.size(); i++) {
            assertThat(new Vec3().set(path.get(i)).addScaled(wanted.get(i), -1).length())
                    .as("distance at step %d", i)
                    .isLessThan(MILLIMETRE);
        }
    }
}
