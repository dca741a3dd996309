package dev.footwork.motion.scenes;

import static org.assertj.core.api.Assertions.fail;

import dev.footwork.motion.Character3;
import dev.footwork.motion.Event;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Physics;
import dev.footwork.motion.collision.Collider;
import dev.footwork.motion.collision.Region;
import dev.footwork.motion.collision.Role;
import dev.footwork.motion.collision.Vec3;
import java.util.IdentityHashMap;
import java.util.function.BooleanSupplier;

/**
 * Drives a character in the axes of its scene. After every tick it checks what must always hold: no NaN, no overlap
 * deeper than 1 mm, and no speed gained from a surface that stands still.
 */
public final class Walker {
    public static final double MILLIMETRE = 0.001;

    private static final double STILL = 0.00001;

    private final Stage stage;
    private final Character3 hero;
    private final Input3 input = new Input3();
    private final Overlaps overlaps = new Overlaps();
    private final IdentityHashMap<Collider, Region> bounds = new IdentityHashMap<>();
    private Vec3 before;
    private Collider excused;
    private boolean amongPlatforms;
    private boolean checked;

    Walker(Stage stage, Character3 hero) {
        this.stage = stage;
        this.hero = hero;
        before = position();
    }

    public Character3 hero() {
        return hero;
    }

    public Input3 input() {
        return input;
    }

    /** Faces along (x, z) and walks at full speed. */
    public Walker walk(double x, double z) {
        Vec3 way = stage.direction(x, 0, z);
        input.move(0, 1).yaw(Math.toDegrees(Math.atan2(-way.x, -way.z)));
        return this;
    }

    /** Walks at an angle from +X towards +Z. */
    public Walker walkAt(double degrees) {
        return walk(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)));
    }

    public Walker stop() {
        input.move(0, 0);
        return this;
    }

    public Walker launch(double vx, double vy, double vz) {
        Vec3 velocity = stage.direction(vx, vy, vz);
        hero.setVelocity(velocity.x, velocity.y, velocity.z);
        return this;
    }

    /** Says that things move here, and may give it speed. */
    public Walker amongPlatforms() {
        amongPlatforms = true;
        return this;
    }

    /** Lets one collider overlap the body. */
    public Walker excuse(Collider collider) {
        excused = collider;
        return this;
    }

    public Walker tick() {
        before = position();
        double allowed = energyAllowed();
        hero.setInput(input);
        stage.world().tick();
        if (!Double.isFinite(position().length() + velocity().length())) {
            fail("not finite: " + this);
        }
        if (amongPlatforms || !checked || moved().length() > 0) {
            checkOverlaps();
        }
        if (!amongPlatforms && !has(Event.Type.JUMPED) && energy() > allowed + gravityAllowed()) {
            fail("gained speed: " + this);
        }
        return this;
    }

    public Walker run(int ticks) {
        return run(ticks, () -> {});
    }

    public Walker run(int ticks, Runnable afterEach) {
        for (int i = 0; i < ticks; i++) {
            tick();
            afterEach.run();
        }
        return this;
    }

    /** Runs until something holds, and returns how many ticks that took. */
    public int runUntil(BooleanSupplier done, int most) {
        for (int ticks = 1; ticks <= most; ticks++) {
            tick();
            if (done.getAsBoolean()) {
                return ticks;
            }
        }
        return fail("not there after " + most + " ticks: " + this);
    }

    /** Fails, with the tick and the place, unless something holds. */
    public void expect(boolean holds, String what) {
        if (!holds) {
            fail("expected " + what + ": " + this);
        }
    }

    public void expectGrounded() {
        expect(hero.isGrounded(), "ground");
    }

    public void expectStill() {
        expect(moved().length() < STILL, "stillness");
    }

    public boolean has(Event.Type type) {
        return hero.events().has(type);
    }

    public Vec3 position() {
        return stage.scenePoint(hero.x(), hero.y(), hero.z());
    }

    public Vec3 velocity() {
        return stage.sceneDirection(hero.vx(), hero.vy(), hero.vz());
    }

    /** The move of the last tick. */
    public Vec3 moved() {
        return position().addScaled(before, -1);
    }

    public double x() {
        return position().x;
    }

    public double y() {
        return position().y;
    }

    public double z() {
        return position().z;
    }

    @Override
    public String toString() {
        return stage.variation() + ", tick " + stage.world().ticks() + ", " + hero.state() + " at " + position()
                + ", moved " + moved() + ", velocity " + velocity() + " " + hero.events();
    }

    private void checkOverlaps() {
        checked = true;
        double depth = MILLIMETRE * hero.body().width() / 0.6;
        for (Collider collider : stage.world().colliders().all()) {
            if (collider.role() == Role.SOLID
                    && isNear(collider)
                    && !collider.equals(excused)
                    && overlaps.deeperThan(depth, collider, hero.body(), hero.x(), hero.y(), hero.z())) {
                fail("overlaps " + collider + ": " + this);
            }
        }
    }

    /** Spares the judge most of a floor of 400 colliders. */
    private boolean isNear(Collider collider) {
        Vec3 at = collider.toLocal(new Vec3().set(hero.x(), hero.y(), hero.z()));
        double reach = hero.body().height() + hero.body().width();
        return bounds.computeIfAbsent(collider, unused -> collider.shape().bounds())
                .touches(at.x - reach, at.y - reach, at.z - reach, at.x + reach, at.y + reach, at.z + reach);
    }

    /** The square of the speed. */
    private double energy() {
        return velocity().dot(velocity());
    }

    /** What input can add: steering reaches the top speed, and no more. Other physics gain speed by design. */
    private double energyAllowed() {
        boolean steers = input.forward() != 0 || input.side() != 0;
        if (steers && hero.physics() != Physics.STEER) {
            return Double.POSITIVE_INFINITY;
        }
        double top = steers ? hero.settings().get(MotionSettings.GROUND.maxSpeed()) : 0;
        return (energy() + Math.max(0, top * top - hero.speed() * hero.speed())) * (1 + 1e-6) + 1e-9;
    }

    /** What gravity can add in a tick. */
    private double gravityAllowed() {
        double pull =
                hero.settings().get(MotionSettings.GRAVITY) / stage.world().tickRate();
        return hero.isGrounded() ? 0 : pull * (2 * Math.abs(hero.vy()) + 2 * pull);
    }
}
