package dev.footwork.motion.parkour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.motion.scenes.Overlaps;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Variation;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Seeded runs at seeded obstacles with restless fingers. On every tick of a move, and on the one after, the tests' own
 * geometry checks that no face is in the body. The body also moves less than its width, so it cannot have passed one.
 */
class ApproachesTest {
    private static final int SCENES = Boolean.getBoolean("footwork.all") ? 5000 : 60;
    private static final int APPROACHES_A_SCENE = 20;
    private static final int TICKS = 150;
    private static final int LONGEST_MOVE = 200;
    private static final List<MotionSettings> SCHEMES = List.of(Presets.parkour(), Presets.parkourKeys());

    private final Map<Action, Integer> begun = new EnumMap<>(Action.class);
    private final List<Collider> solids = new ArrayList<>();
    private final Input3 input = new Input3();
    private Overlaps overlaps;
    private Random random;
    private World3 world;
    private Character3 hero;
    private String where;
    private int ticksInState;

    @Test
    void noMoveEndsInASolidPassesThroughOneOrGetsStuck() {
        for (int scene = 0; scene < SCENES; scene++) {
            random = new Random(scene * 7919L);
            overlaps = new Overlaps();
            var stage = new Stage(Variation.all().get(scene % 8));
            double height = build(stage);
            world = stage.world();
            hero = stage.spawn(SCHEMES.get(scene / 8 % 2), -20, 0, 0).hero();
            var start = new Snapshot();
            world.save(start);
            for (int approach = 0; approach < APPROACHES_A_SCENE; approach++) {
                where = "scene " + scene + ", approach " + approach;
                world.restore(start);
                approach(stage, height);
            }
        }
        System.out.println(SCENES * APPROACHES_A_SCENE + " approaches began " + begun);
        assertThat(begun).containsOnlyKeys(Action.values());
    }

    /** An obstacle at x = 0, thin or deep, upright or leaning, with some of: a ceiling, a pane, walls, clutter, motion. */
    private double build(Stage stage) {
        solids.clear();
        solids.add(stage.box(-40, -1, -40, 40, 0, 40));
        double height = random.nextBoolean() ? between(0.3, 2) : between(2, 5);
        double depth = random.nextBoolean() ? between(0.002, 0.3) : between(0.3, 4);
        double lean = chance(4) ? between(-0.2, 0.3) * height : 0;
        double half = chance(2) ? between(0.2, 1.5) : 6;
        double far = Math.max(0, lean) + depth;
        double slope = chance(4) ? between(-0.2, 0.6) * Math.min(depth, 1) : 0;
        solids.add(stage.prism(-half, half, 0, 0, far, 0, far, height + slope, lean, height));
        if (chance(3)) {
            double ceiling = height + between(0.1, 2.2);
            solids.add(
                    stage.box(ceiling > 1.9 && chance(2) ? -9 : between(-0.4, 0.6), ceiling, -9, 9, ceiling + 0.1, 9));
        }
        if (chance(5)) {
            double x = between(-0.3, 0.9);
            solids.add(stage.box(x, chance(2) ? 0 : height, -9, x + 0.002, 9, between(-1, 9)));
        }
        if (chance(3)) {
            solids.add(stage.box(-9, 0, 1.2, 2, chance(2) ? height : 9, 1.3));
        }
        for (int rock = chance(3) ? 4 : 0; rock > 0; rock--) {
            double[] centre = {between(-1, 1), between(0, height + 1), between(-2, 2)};
            var points = new double[18];
            for (int i = 0; i < points.length; i++) {
                points[i] = centre[i % 3] + between(-0.5, 0.5);
            }
            solids.add(stage.convex(points));
        }
        if (chance(3)) {
            solids.get(1 + random.nextInt(solids.size() - 1))
                    .setVelocity(between(-2, 2), between(-0.7, 0.7), between(-2, 2))
                    .setSpin(chance(4) ? between(-15, 15) : 0, chance(2) ? between(-40, 40) : 0, 0);
        }
        return height;
    }

    private void approach(Stage stage, double height) {
        boolean fromAbove = chance(6);
        double angle = Math.toRadians((chance(2) ? between(-20, 20) : between(-90, 90)) + (fromAbove ? 180 : 0));
        double speed = fromAbove ? 0 : between(0, 12);
        double distance = between(0.5, 1 + speed / 3);
        Vec3 way = stage.direction(Math.cos(angle), 0, Math.sin(angle));
        while (!place(stage, fromAbove, height, distance, angle)) {
            fromAbove = false;
            distance += 0.3;
        }
        hero.setVelocity(way.x * speed, 0, way.z * speed);
        input.move(0, 1).jump(false).crouch(fromAbove).yaw(Math.toDegrees(Math.atan2(-way.x, -way.z)));
        int firstPress = random.nextInt(25);
        for (int tick = 0; tick < TICKS; tick++) {
            boolean toggles = tick == firstPress || (tick > firstPress && chance(input.isHeld(Input3.JUMP) ? 8 : 25));
            input.jump(input.isHeld(Input3.JUMP) ^ (toggles && !(fromAbove && tick < 60)));
            if (chance(hero.state().equals("hang") ? 8 : 50)) {
                input.move(random.nextInt(3) - 1, chance(2) ? 1 : random.nextInt(2) - 1)
                        .crouch(chance(6));
                input.yaw(input.yaw() + (chance(3) ? between(-180, 180) : 0)).pitch(between(-80, 80));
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

    private boolean place(Stage stage, boolean fromAbove, double height, double distance, double angle) {
        Vec3 at = fromAbove
                ? stage.direction(between(0, 0.8), height + 0.01, between(-1, 1))
                : stage.direction(
                        -0.45 - distance * Math.abs(Math.cos(angle)),
                        chance(4) ? between(0, height) : 0,
                        between(-1, 1) - distance * Math.sin(angle));
        return solids.stream().noneMatch(solid -> overlaps.deeperThan(0, solid, hero.body(), at.x, at.y + 0.001, at.z))
                && world.probe().fits(hero.body(), at.x, at.y, at.z)
                && hero.teleport(at.x, at.y, at.z);
    }

    private void tick() {
        Action before = hero.parkour().action();
        String state = hero.state();
        boolean wasCrushed = hero.crusher() != null;
        Vec3 from = new Vec3().set(hero.x(), hero.y(), hero.z());
        world.step(input);
        Action action = hero.parkour().action();
        ticksInState = hero.state().equals(state) ? ticksInState + 1 : 0;
        if (action != null && action != before) {
            begun.merge(action, 1, Integer::sum);
        }
        if (action == null && before == null) {
            return;
        }
        expect(!hero.isStuck(), "is stuck");
        // A crushed body is put out of the platform in one go, once there is a way.
        expect(wasCrushed || from.add(-hero.x(), -hero.y(), -hero.z()).length() < 0.59, "went too far in a tick");
        for (Collider solid : solids) {
            // A platform that crushes the body is reported, and is the one thing that may overlap it.
            expect(
                    solid.equals(hero.crusher())
                            || !overlaps.deeperThan(0.001, solid, hero.body(), hero.x(), hero.y(), hero.z()),
                    "is in a solid");
        }
    }

    private void expect(boolean holds, String otherwise) {
        if (!holds) {
            fail(where + ", tick " + world.ticks() + ": in the state " + hero.state() + " for " + ticksInState
                    + " ticks, at " + hero.x() + ", " + hero.y() + ", " + hero.z() + ", it " + otherwise);
        }
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }

    private double between(double low, double high) {
        return low + (high - low) * random.nextDouble();
    }
}
