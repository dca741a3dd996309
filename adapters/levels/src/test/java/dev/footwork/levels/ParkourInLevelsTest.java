package dev.footwork.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Probe;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.parkour.Action;
import dev.footwork.testkit.TestData;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded runs, with restless fingers, at the walls of real levels. */
class ParkourInLevelsTest {
    private static final int APPROACHES = Boolean.getBoolean("footwork.all") ? 2500 : 40;
    private static final int TICKS = 120;
    private static final int LONGEST_MOVE = 200;

    private final Random random = new Random(1);
    private final Input3 input = new Input3();
    private final Map<Action, Integer> begun = new EnumMap<>(Action.class);
    private final Hit hit = new Hit();
    private World3 world;
    private Character3 hero;
    private Probe probe;
    private int approach;

    @Test
    void inOurOwnArena() {
        explore(TestData.project("examples/arena.map"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gltf/ahoy/playground.glb",
                "gltf/fps-controller/playground.glb",
                "gltf/melonjs/platformer-diorama.glb",
                "map/eggandbacon.map",
                "map/lqdm11.map",
                "map/lqdm2.map",
                "map/oacmpdm5.map",
                "map/old-start.map",
                "obj/recast/dungeon.obj",
                "obj/recast/nav_test.obj"
            })
    void noMoveEndsInASolidPassesThroughOneOrGetsStuck(String file) {
        explore(TestData.reference("levels/" + file));
    }

    private void explore(Path file) {
        Level3 level = Levels.read(file);
        world = level.world();
        hero = level.spawn(world, Presets.parkour());
        probe = new Probe(world.colliders()).setIgnored(hero.collider());
        List<Vec3[]> triangles = new ArrayList<>();
        for (Collider collider : world.colliders().all()) {
            if (collider.role() == Role.SOLID) {
                collider.shape()
                        .forEachTriangle((a, b, c) ->
                                triangles.add(new Vec3[] {new Vec3().set(a), new Vec3().set(b), new Vec3().set(c)}));
            }
        }
        var start = new Snapshot();
        world.save(start);
        double metre = 1 / level.unitSize();
        for (approach = 0; approach < APPROACHES; approach++) {
            hero.setSettings(level.fit(approach % 2 == 0 ? Presets.parkour() : Presets.parkourKeys()));
            do {
                world.restore(start);
            } while (!standBefore(triangles.get(random.nextInt(triangles.size())), metre));
            runAtIt();
        }
        System.out.println(file.getFileName() + ": " + APPROACHES + " approaches began " + begun);
        assertThat(begun.keySet()).containsAnyOf(Action.VAULT, Action.MANTLE, Action.CLIMB, Action.SIDE_TIC_TAC);
    }

    /** Puts the body on the floor a few steps from a triangle's first edge, running at it. */
    private boolean standBefore(Vec3[] triangle, double metre) {
        double share = random.nextDouble();
        Vec3 target = new Vec3().addScaled(triangle[0], share).addScaled(triangle[1], 1 - share);
        double angle = 2 * Math.PI * random.nextDouble();
        double distance = (0.5 + 3 * random.nextDouble()) * metre;
        double x = target.x + distance * Math.sin(angle);
        double z = target.z + distance * Math.cos(angle);
        if (!probe.ray(x, target.y + metre, z, 0, -5 * metre, 0, hit) || hit.normal().y < 0.8) {
            return false;
        }
        double y = hit.point().y + 0.1 * metre;
        if (!probe.fits(hero.body(), x, y, z) || !hero.teleport(x, y, z)) {
            return false;
        }
        double speed = 9 * random.nextDouble() * metre;
        hero.setVelocity(-speed * Math.sin(angle), 0, -speed * Math.cos(angle));
        input.move(0, 1).yaw(Math.toDegrees(angle)).jump(false).crouch(random.nextInt(8) == 0);
        return true;
    }

    private void runAtIt() {
        for (int tick = 0; tick < TICKS; tick++) {
            input.jump(input.isHeld(Input3.JUMP) ^ (random.nextInt(input.isHeld(Input3.JUMP) ? 8 : 15) == 0));
            if (random.nextInt(hero.state().equals("hang") ? 8 : 50) == 0) {
                input.move(random.nextInt(3) - 1, random.nextBoolean() ? 1 : random.nextInt(2) - 1);
                input.crouch(random.nextInt(6) == 0).yaw(input.yaw() + 40 * random.nextGaussian());
            }
            tick();
        }
        // With the hands off the keys every move must end, but for a hang, which crouch ends.
        input.move(0, 0).jump(false);
        for (int tick = 0; hero.parkour().action() != null; tick++) {
            expect(tick < LONGEST_MOVE, "cannot get out of the move");
            input.crouch(tick % 2 == 1 && hero.state().equals("hang"));
            tick();
        }
    }

    private void tick() {
        Action before = hero.parkour().action();
        double lift = hero.body().width() / 2;
        Vec3 from = new Vec3().set(hero.x(), hero.y() + lift, hero.z());
        world.step(input);
        Action action = hero.parkour().action();
        if (action != null && action != before) {
            begun.merge(action, 1, Integer::sum);
        }
        if (action != null || before != null) {
            Vec3 way = new Vec3().set(hero.x(), hero.y() + lift, hero.z()).addScaled(from, -1);
            expect(!hero.isStuck(), "is stuck");
            expect(!probe.ray(from.x, from.y, from.z, way.x, way.y, way.z, hit), "went through a face");
            expect(probe.fits(slimmer(), hero.x(), hero.y() + lift / 300, hero.z()), "is in a solid");
        }
    }

    /** The body, less a millimetre all round. */
    private Body slimmer() {
        Body body = hero.body();
        return new Body(body.form(), body.width() - body.width() / 300, body.height() - body.width() / 300);
    }

    private void expect(boolean holds, String otherwise) {
        if (!holds) {
            fail("approach " + approach + ", tick " + world.ticks() + ": in the state " + hero.state() + " at "
                    + hero.x() + ", " + hero.y() + ", " + hero.z() + ", it " + otherwise);
        }
    }
}
