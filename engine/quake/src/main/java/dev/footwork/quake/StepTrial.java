package dev.footwork.quake;

import dev.footwork.quake.world.Vec;

/** Before Quake III, a move is tried twice, low and a step higher. This keeps the start and the low result meanwhile. */
final class StepTrial {
    final Vec startPosition = new Vec();
    final Vec startVelocity = new Vec();

    private final Vec lowPosition = new Vec();
    private final Vec lowVelocity = new Vec();
    private final Body body;

    StepTrial(Body body) {
        this.body = body;
    }

    void begin() {
        startPosition.set(body.position);
        startVelocity.set(body.velocity);
    }

    /** Keeps the body's state as the low result, and puts the body back at the start. */
    void rewind() {
        lowPosition.set(body.position);
        lowVelocity.set(body.velocity);
        body.position.set(startPosition);
        body.velocity.set(startVelocity);
    }

    void takeLow() {
        body.position.set(lowPosition);
        body.velocity.set(lowVelocity);
    }

    /** Keeps the high result, which the body holds, unless the low one got further or the high one has no footing. */
    void takeFurther(Vec landingNormal) {
        if (landingNormal.z < Movement.WALKABLE || progressTo(lowPosition) > progressTo(body.position)) {
            takeLow();
        } else {
            body.velocity.z = lowVelocity.z;
        }
    }

    private float progressTo(Vec end) {
        float dx = end.x - startPosition.x;
        float dy = end.y - startPosition.y;
        return dx * dx + dy * dy;
    }
}
