package dev.footwork.playground.level;

import dev.footwork.motion.Character3;
import dev.footwork.motion.World3;

/**
 * A runner in 3D.
 *
 * @param <I> its controller's input
 */
public abstract sealed class Runner3<I> extends Runner<I> permits TunedRunner, ExactRunner {
    Runner3(double yaw) {
        super(yaw);
    }

    public abstract World3 world();

    /** The character that holds the gear and carries the camera. */
    public abstract Character3 character();
}
