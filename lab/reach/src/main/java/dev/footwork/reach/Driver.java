package dev.footwork.reach;

import dev.footwork.core.Snapshot;

/** Plays keys on one player. */
final class Driver<I> {
    private final Player<I> player;
    private Stance stance;

    Driver(Player<I> player) {
        this.player = player;
        stance = player.stance();
    }

    Stance stance() {
        return stance;
    }

    /** The keys as they would be pressed now: a hop is a jump, or nothing. */
    int pressed(int keys) {
        boolean hops = (keys & Controls.HOP) != 0 && stance.hasFooting();
        return (keys & ~Controls.HOP) | (hops ? Controls.JUMP : 0);
    }

    I step(int keys) {
        I input = player.input(new Controls(pressed(keys)));
        player.simulation().step(input);
        stance = player.stance();
        return input;
    }

    /** Plays what {@code run} adds to {@code earlier}, at whose end the player is. */
    void play(Leg run, Leg earlier) {
        for (Leg leg : run.since(earlier)) {
            for (int tick = 0; tick < leg.ticks; tick++) {
                step(leg.keys);
            }
        }
    }

    Snapshot save() {
        var state = new Snapshot();
        player.simulation().save(state);
        return state;
    }

    void restore(Snapshot state) {
        player.simulation().restore(state);
        stance = player.stance();
    }
}
