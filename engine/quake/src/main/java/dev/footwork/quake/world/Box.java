package dev.footwork.quake.world;

/**
 * An upright box around a position.
 *
 * @param bottom the height of its underside over the position: -24 for every player
 */
public record Box(float halfWidth, float bottom, float top) {
    /** No box at all. It passes through invisible walls, which stop players only. */
    public static final Box POINT = new Box(0, 0, 0);

    public boolean isPoint() {
        return halfWidth == 0;
    }
}
