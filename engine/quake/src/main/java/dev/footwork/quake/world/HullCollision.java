package dev.footwork.quake.world;

/** Collision in a compiled Quake level, which knows one box: the compiler has grown the walls by the standing player. */
record HullCollision(Hull points, Hull players, SweepStyle style) implements Collision {
    @Override
    public void sweep(Box box, Vec from, Vec to, Sweep result) {
        (box.isPoint() ? points : players).sweep(from, to, result);
        if (result.startSolid && style == SweepStyle.QUAKEWORLD) {
            result.fraction = 0;
        }
    }

    @Override
    public int contents(float x, float y, float z) {
        return points.contents(x, y, z);
    }
}
