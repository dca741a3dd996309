package dev.footwork.motion.scenes;

import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Shape;

/** One character over an endless floor at y = 0, by default at the mod's 35 ticks a second. It faces -Z. */
public final class Arena {
    private static final double FAR = 1e6;

    public final World3 world;
    public final Character3 hero;
    public final Input3 input = new Input3();

    public Arena(MotionSettings settings) {
        this(settings, 35);
    }

    public Arena(MotionSettings settings, double rate) {
        world = new World3(rate);
        world.add(Shape.box(-FAR, -100, -FAR, FAR, 0, FAR));
        hero = world.spawn(settings, 0, 0, 0);
    }

    public Arena at(double x, double y, double z) {
        if (!hero.teleport(x, y, z)) {
            throw new AssertionError("no room at " + x + ", " + y + ", " + z);
        }
        return this;
    }

    public Arena moving(double vx, double vy, double vz) {
        hero.setVelocity(vx, vy, vz);
        return this;
    }

    public Arena holding(double side, double forward) {
        input.move(side, forward);
        return this;
    }

    public Arena jumping(boolean held) {
        input.jump(held);
        return this;
    }

    public Arena crouching(boolean held) {
        input.crouch(held);
        return this;
    }

    public Arena flooded(double depth) {
        world.add(Shape.box(-FAR, -1, -FAR, FAR, depth, FAR)).setRole(Role.WATER);
        return at(hero.x(), hero.y(), hero.z());
    }

    public Arena with(Shape shape) {
        world.add(shape);
        return this;
    }

    public Arena run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.step(input);
        }
        return this;
    }

    /** Runs at least one tick, and until it stands. Returns how many ran. */
    public int land() {
        int ticks = 0;
        do {
            run(1);
            if (++ticks > 10_000) {
                throw new AssertionError("it does not land");
            }
        } while (!hero.isGrounded());
        return ticks;
    }

    /** Runs until it stands, and returns the greatest height on the way. */
    public double peak() {
        double peak = run(1).hero.y();
        for (int tick = 0; !hero.isGrounded() && tick < 10_000; tick++) {
            peak = Math.max(peak, run(1).hero.y());
        }
        return peak;
    }
}
