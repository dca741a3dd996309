package dev.footwork.quake;

import dev.footwork.quake.world.Box;
import dev.footwork.quake.world.Collision;
import dev.footwork.quake.world.Sweep;
import dev.footwork.quake.world.Vec;

/** Asks the world about the player's box. Each sweep overwrites the result of the last. */
final class Probe {
    private final Collision world;
    private final Sweep result = new Sweep();
    private final Vec start = new Vec();
    private final Vec target = new Vec();

    Box box;

    Probe(Collision world, Box box) {
        this.world = world;
        this.box = box;
    }

    Sweep sweep(Box shape, Vec from, Vec to) {
        world.sweep(
                shape, start.set(from), target.set(to), result); // Copied, since either may be the last result's end.
        return result;
    }

    Sweep sweep(Vec from, Vec to) {
        return sweep(box, from, to);
    }

    /** Sweeps by {@code velocity * time}. */
    Sweep along(Vec from, Vec velocity, float time) {
        return sweep(from, target.set(from).add(velocity, time));
    }

    Sweep vertically(Vec from, float rise) {
        return vertically(box, from, rise);
    }

    Sweep vertically(Box shape, Vec from, float rise) {
        return sweep(shape, from, target.set(from.x, from.y, from.z + rise));
    }

    boolean fits(Box shape, Vec at) {
        return !sweep(shape, at, at).allSolid;
    }

    boolean fits(Vec at) {
        return fits(box, at);
    }

    int contents(float x, float y, float z) {
        return world.contents(x, y, z);
    }
}
