package dev.footwork.motion.collision;

/** The working memory of moves, which all movers of one {@link Probe} share. */
final class Solver {
    final Walking walking;
    final Falling falling;
    final Recovery recovery;
    final Riding riding;

    Solver(Sweeper sweeper) {
        var footing = new Footing(sweeper);
        walking = new Walking(sweeper, footing);
        falling = new Falling(sweeper, footing, walking);
        recovery = new Recovery(sweeper);
        riding = new Riding(sweeper);
    }
}
