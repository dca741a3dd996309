package dev.footwork.classic;

import dev.footwork.brushes.Point;
import dev.footwork.levels.Level3;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Body;
import dev.footwork.motion.collision.Probe;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** One character with seeded random input, which is checked after every tick. The seed also picks the preset. */
final class Walker {
    /** How much of its size a body may sink into a face. */
    private static final double SLACK = 0.01;

    private final Level3 level;
    private final Faces faces;
    private final int seed;
    private final SplittableRandom random;
    private final MotionSettings settings;
    private final Input3 input = new Input3();
    private final Probe scenery;
    private final double lowest;

    Walker(Level3 level, Faces faces, int seed) {
        this.level = level;
        this.faces = faces;
        this.seed = seed;
        random = new SplittableRandom(seed);
        List<MotionSettings> presets = Presets.all();
        settings = level.fit(presets.get(seed % presets.size()));
        scenery = level.world().probe();
        lowest = level.parts().stream()
                .mapToDouble(part -> part.shape().bounds().minY())
                .min()
                .orElseThrow();
    }

    /** Returns the first fault. One that falls off the level starts again. */
    Optional<String> walk(int ticks) {
        World3 world = level.world();
        Character3 hero = spawn(world);
        for (int tick = 0; tick < ticks; tick++) {
            if (hero.y() < lowest - 10 / level.unitSize()) {
                world.remove(hero);
                hero = spawn(world);
            }
            Point before = middle(hero);
            world.step(nextInput());
            String fault = fault(hero, before);
            if (!fault.isEmpty()) {
                return Optional.of("%s, seed %d, tick %d: %s, from the middle %s to %s"
                        .formatted(settings.presetName(), seed, tick, fault, before, middle(hero)));
            }
        }
        return Optional.empty();
    }

    /** At a marked start, or over any floor that has room. */
    private Character3 spawn(World3 world) {
        Body body = settings.body();
        for (int tries = 0; tries < 100_000; tries++) {
            Point feet = level.starts().isEmpty() ? overAFace(body) : markedStart();
            if (scenery.fits(body, feet.x(), feet.y(), feet.z())) {
                Character3 hero = world.spawn(settings, feet.x(), feet.y(), feet.z());
                if (!hero.isStuck() || !level.starts().isEmpty()) {
                    return hero;
                }
                world.remove(hero); // Over the underside of a closed mesh, there is room but no way out.
            }
        }
        throw new AssertionError("there is no room for " + body);
    }

    private Point markedStart() {
        Level3.Start start = level.starts().get(random.nextInt(level.starts().size()));
        return new Point(start.x(), start.y() + random.nextDouble(10), start.z());
    }

    private Point overAFace(Body body) {
        Faces.Face face = faces.all.get(random.nextInt(faces.all.size()));
        return face.a().plus(face.b()).plus(face.c()).times(1 / 3.0).plus(new Point(0, body.width() / 2, 0));
    }

    private Input3 nextInput() {
        if (random.nextInt(30) == 0) {
            input.move(random.nextInt(3) - 1, random.nextInt(4) == 0 ? random.nextInt(2) - 1 : 1)
                    .yaw(random.nextInt(4) == 0 ? 90 * random.nextInt(4) : random.nextDouble(360))
                    .pitch(random.nextDouble(-60, 60))
                    .crouch(random.nextInt(6) == 0);
        }
        return input.jump(input.isHeld(Input3.JUMP) ? random.nextInt(8) != 0 : random.nextInt(40) == 0);
    }

    private String fault(Character3 hero, Point before) {
        if (!Double.isFinite(hero.x() + hero.y() + hero.z() + hero.vx() + hero.vy() + hero.vz())) {
            return "not finite";
        }
        Body body = hero.body();
        Point middle = middle(hero);
        if (faces.isCrossed(before, middle)) {
            return "passed through a face";
        }
        double shrink = 1 - 2 * SLACK;
        var inner = new Body(body.form(), body.width() * shrink, body.height() * shrink);
        double reach = inner.width() / 2;
        boolean pierced = Stream.of(new Point(reach, 0, 0), new Point(0, inner.height() / 2, 0), new Point(0, 0, reach))
                .anyMatch(half -> faces.isCrossed(middle.minus(half), middle.plus(half)));
        return pierced || hero.isStuck() || !scenery.fits(inner, hero.x(), hero.y() + SLACK * body.height(), hero.z())
                ? "inside a solid"
                : "";
    }

    private static Point middle(Character3 hero) {
        return new Point(hero.x(), hero.y() + hero.body().height() / 2, hero.z());
    }
}
