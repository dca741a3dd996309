package dev.footwork.reach;

import dev.footwork.core.Simulation;
import dev.footwork.motion.Input3;
import dev.footwork.motion.World3;
import dev.footwork.tiles.Input2;
import dev.footwork.tiles.World2;

/**
 * A simulation as a search plays it. Every answer must follow from the simulation's saved state, and from nothing else.
 *
 * @param <I> the input of one tick
 */
public interface Player<I> {
    /**
     * The first character of a 3D world, whose up is +Y.
     *
     * @throws dev.footwork.core.BadInputException if it is stuck in a solid
     */
    static Player<Input3> of(World3 world) {
        return new Player3(world);
    }

    /**
     * The first character of a 2D world, whose up is +Y.
     *
     * @throws dev.footwork.core.BadInputException if it is stuck in a solid
     */
    static Player<Input2> of(World2 world) {
        return new Player2(world);
    }

    Simulation<I> simulation();

    Physique physique();

    /** The box round the standing body when its position is the origin. By default that is the middle of its feet. */
    default Zone body() {
        Physique physique = physique();
        double half = physique.width() / 2;
        return new Zone(
                physique.axes().atHeight(new Place(-half, -half, -half), 0),
                physique.axes().atHeight(new Place(half, half, half), physique.height()));
    }

    /** Where and how the player is now. */
    Stance stance();

    /** A new input that does what the controls ask, in the present state. */
    I input(Controls controls);
}
