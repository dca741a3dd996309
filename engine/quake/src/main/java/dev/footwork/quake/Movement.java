package dev.footwork.quake;

import dev.footwork.core.Snapshot;
import dev.footwork.quake.world.Box;
import dev.footwork.quake.world.Contents;
import dev.footwork.quake.world.Vec;

/**
 * What the five games share. Each subclass holds one game's frame, from top to bottom.
 *
 * <p>The order of every product and sum is part of the rules, since each one rounds to {@code float}. Where a game works
 * in {@code double}, the code has a cast.
 */
abstract sealed class Movement permits NetQuakeMovement, QuakeWorldMovement, Quake2Movement, Quake3Movement {
    static final float GRAVITY = 800;
    static final float JUMP_SPEED = 270;
    static final float STOP_SPEED = 100;
    static final float STEP_HEIGHT = 18;
    static final float FEET = -24;
    static final int WAIST_DEEP = 2;

    /** The least z of a normal that can be stood on. The games before Quake III compare it as a double. */
    static final double WALKABLE = 0.7;

    /** The standing player of the games before Quake III. */
    static final Box WIDE_BOX = new Box(16, FEET, 32);

    private static final float SINK_SPEED = 60;

    final Body body;
    final Vec position;
    final Vec velocity;
    final Probe probe;
    final View view;

    /** The velocity that the keys ask for. */
    final Vec wish = new Vec();

    float forwardKey;
    float sideKey;
    float upKey;
    /** The frame's length in seconds. */
    float dt;

    private final Rules rules;
    private final Vec scratch = new Vec();

    Movement(Rules rules, Body body, Probe probe) {
        this.rules = rules;
        this.body = body;
        this.probe = probe;
        position = body.position;
        velocity = body.velocity;
        view = new View(rules == Rules.Q3 || rules == Rules.CPM);
    }

    abstract void step(QuakeInput input);

    /** The game's own timer, in its own unit. */
    abstract double timer();

    /** Over the position. */
    abstract float eyeHeight();

    /** Writes what this game keeps besides the {@link Body}. */
    abstract void write(Snapshot out);

    abstract void read(Snapshot in);

    Box box() {
        return WIDE_BOX;
    }

    /** Called when the position or the velocity was set from outside. */
    void placed() {}

    /**
     * Takes the keys of a command.
     *
     * @param jumpIsUp whether the game has no jump button of its own
     */
    final void readKeys(QuakeInput input, boolean jumpIsUp) {
        forwardKey = limited(input.forward());
        sideKey = limited(input.side());
        upKey = jumpIsUp && input.jump() ? rules.fullForward() : limited(input.up());
    }

    private float limited(int key) {
        return Math.max(-rules.maxInput() - 1, Math.min(rules.maxInput(), key));
    }

    /**
     * Adds up to {@code amount} along {@code direction}. Only the speed along that direction is capped, which is why
     * strafe jumping works.
     *
     * @return whether there was room under the cap
     */
    final boolean push(Vec direction, float cap, float amount) {
        float room = cap - velocity.dot(direction);
        if (room > 0) {
            velocity.add(direction, Math.min(room, amount));
        }
        return room > 0;
    }

    /** Accelerates along the wish. */
    final boolean accelerate(float wishSpeed, float acceleration) {
        return push(wishDirection(), wishSpeed, acceleration * dt * wishSpeed);
    }

    /** Valid until the next call of a method of this class. */
    final Vec wishDirection() {
        return scratch.set(wish).normalize();
    }

    /** Takes {@code drop} off a velocity whose speed is {@code speed}. */
    final void slow(float speed, float drop) {
        velocity.scale(Math.max(0, speed - drop) / speed);
    }

    /** Friction acts as if the speed were at least the stop speed, so that the player comes to rest. */
    final float groundDrop(float speed, float friction) {
        return Math.max(speed, STOP_SPEED) * friction * dt;
    }

    /** The keys along the given axes. */
    final Vec wishAlong(Vec forward, Vec right) {
        return wish.set(forward).scale(forwardKey).add(right, sideKey);
    }

    /** The keys along the level axes, whatever the pitch. */
    final void wishLevel() {
        wishAlong(levelForward(), scratch.set(view.right).flatten().normalize());
    }

    /** Sets the wish to the level direction of the view, and returns it. */
    final Vec levelForward() {
        return wish.set(view.forward).flatten().normalize();
    }

    /** The keys along the view. With none down, the swimmer sinks. */
    final void wishSwimming() {
        wishAlong(view.forward, view.right).z += anyKey() ? upKey : -SINK_SPEED;
    }

    final boolean anyKey() {
        return forwardKey != 0 || sideKey != 0 || upKey != 0;
    }

    /** The jump key in deep water, before Quake III. */
    final void swimKick() {
        if ((body.liquid & Contents.WATER) != 0) {
            velocity.z = 100;
        } else {
            velocity.z = (body.liquid & Contents.SLIME) != 0 ? 80 : 50;
        }
    }

    /** Samples the water at the feet, the waist and the eyes, as Quake and QuakeWorld place them. */
    final void findWaterAtFixedHeights() {
        findWater(position.z + 4, position.z + 22);
    }

    /** The same for the games that can crouch. */
    final void findWaterByEyeHeight(float eyeHeight) {
        float height = eyeHeight - FEET;
        findWater(position.z + FEET + height / 2, position.z + FEET + height);
    }

    private void findWater(float waist, float eyes) {
        body.liquid = liquidAt(position.z + FEET + 1);
        if (body.liquid == 0) {
            body.waterLevel = 0;
        } else if (liquidAt(waist) == 0) {
            body.waterLevel = 1;
        } else {
            body.waterLevel = liquidAt(eyes) == 0 ? 2 : 3;
        }
    }

    private int liquidAt(float z) {
        return probe.contents(position.x, position.y, z) & Contents.LIQUID;
    }

    /**
     * Whether a swimmer faces a bank to jump onto: solid at {@code reach} ahead and {@code rise} up, and none of
     * {@code obstacles} a further {@code clearance} above.
     */
    final boolean facesBank(float reach, float rise, float clearance, int obstacles) {
        Vec spot = scratch.set(position).add(levelForward(), reach);
        spot.z += rise;
        return (probe.contents(spot.x, spot.y, spot.z) & Contents.SOLID) != 0
                && (probe.contents(spot.x, spot.y, spot.z + clearance) & obstacles) == 0;
    }

    /** Whether there is no floor 16 units ahead, where Quake and QuakeWorld double the friction. */
    final boolean nearsEdge(Box shape, float speed) {
        Vec ahead = scratch.set(
                position.x + velocity.x / speed * 16, position.y + velocity.y / speed * 16, position.z + FEET);
        return probe.vertically(shape, ahead, -34).isClear();
    }

    /** The friction of a player who passes through walls. */
    final void slowGhost(float friction) {
        float speed = velocity.length();
        if (speed < 1) {
            velocity.zero();
        } else {
            slow(speed, groundDrop(speed, friction));
        }
    }

    /** The spectator of QuakeWorld and Quake II. A quirk: with no room to accelerate, the frame does not move at all. */
    final void spectate(float friction, float topSpeed) {
        slowGhost(friction);
        wishAlong(view.forward.normalize(), view.right.normalize()).z += upKey;
        if (accelerate(Math.min(wish.length(), topSpeed), 10)) {
            position.add(velocity, dt);
        }
    }
}
