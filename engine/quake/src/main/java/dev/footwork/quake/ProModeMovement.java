package dev.footwork.quake;

import dev.footwork.core.Snapshot;
import dev.footwork.quake.world.Collision;
import dev.footwork.quake.world.Contents;
import dev.footwork.quake.world.Vec;

/** What CPM changes in Quake III: a sharper ground, the double jump, and two ways to steer in the air. */
final class ProModeMovement extends Quake3Movement {
    private static final int DOUBLE_JUMP_MSEC = 400;
    private static final float DOUBLE_JUMP_BONUS = 100;

    private static final int STRAIGHT = 0;
    private static final int SIDEWAYS = 1;
    private static final int DIAGONAL = 2;

    private final Vec heading = new Vec();
    private int doubleJumpMsec;
    private int keyClass = STRAIGHT;

    ProModeMovement(Body body, Collision world) {
        super(Rules.CPM, body, world);
    }

    @Override
    void runTimers(int msec) {
        super.runTimers(msec);
        doubleJumpMsec = Math.max(0, doubleJumpMsec - msec);
    }

    @Override
    float groundFriction() {
        return 8;
    }

    @Override
    float takeOff() {
        float speed = doubleJumpMsec > 0 ? JUMP_SPEED + DOUBLE_JUMP_BONUS : JUMP_SPEED;
        doubleJumpMsec = DOUBLE_JUMP_MSEC;
        return speed;
    }

    @Override
    void accelerateOnGround(float wishSpeed, boolean slick) {
        classifyKeys();
        accelerate(wishSpeed, slick ? 1 : 15);
    }

    @Override
    void accelerateInAir(float wishSpeed) {
        classifyKeys();
        if (keyClass == SIDEWAYS) {
            accelerate(Math.min(wishSpeed, 30), 70); // Turns as in QuakeWorld.
            return;
        }
        boolean braking = velocity.dot(wishDirection()) < 0;
        accelerate(wishSpeed, braking ? 2.5f : 1);
        if (keyClass == STRAIGHT && wishSpeed != 0) {
            steer();
        }
    }

    @Override
    int waterJumpObstacles() {
        return Contents.BLOCKING;
    }

    private void classifyKeys() {
        if (forwardKey != 0) {
            keyClass = sideKey == 0 ? STRAIGHT : DIAGONAL;
        } else if (sideKey != 0) {
            keyClass = SIDEWAYS;
        } else if (keyClass == SIDEWAYS) {
            keyClass = DIAGONAL;
        }
    }

    /** Air control: turns the level velocity towards the wish and keeps its speed. */
    private void steer() {
        Vec direction = wishDirection();
        float speed = velocity.flatLength();
        float alignment = heading.set(velocity).flatten().normalize().dot(direction);
        if (alignment > 0) {
            heading.scale(speed)
                    .add(direction, 32 * (150 * alignment * alignment * dt))
                    .normalize();
        }
        velocity.set(heading.x * speed, heading.y * speed, velocity.z);
    }

    @Override
    void write(Snapshot out) {
        super.write(out);
        out.putInt(doubleJumpMsec);
        out.putInt(keyClass);
    }

    @Override
    void read(Snapshot in) {
        super.read(in);
        doubleJumpMsec = in.getInt();
        keyClass = in.getInt();
    }
}
