package dev.footwork.quake.world;

/**
 * The brushes around the last query, in level order. A player asks about nearly the same place thousands of times, so
 * the level's index is searched only when a query leaves the region. It changes no answer, and is no part of the state.
 */
final class Neighbourhood {
    private static final float PADDING = 48;

    private final BrushSet set;
    private final long[] marks;
    private final float[] region = {1, 1, 1, 0, 0, 0}; // Inside out, so the first query is not in it.

    final int[] brushes;
    int count;

    Neighbourhood(BrushSet set) {
        this.set = set;
        marks = new long[(set.size() + 63) / 64];
        brushes = new int[set.size()];
    }

    /** Afterwards {@link #brushes} holds every brush whose bounds overlap {@code box}, and some more. */
    void cover(float[] box) {
        if (box[0] < region[0]
                || box[1] < region[1]
                || box[2] < region[2]
                || box[3] > region[3]
                || box[4] > region[4]
                || box[5] > region[5]) {
            gatherAround(box);
        }
    }

    private void gatherAround(float[] box) {
        for (int axis = 0; axis < 3; axis++) {
            region[axis] = box[axis] - PADDING;
            region[axis + 3] = box[axis + 3] + PADDING;
        }
        set.index.mark(region, marks);
        count = 0;
        for (int word = 0; word < marks.length; word++) {
            for (long bits = marks[word]; bits != 0; bits &= bits - 1) {
                brushes[count++] = 64 * word + Long.numberOfTrailingZeros(bits);
            }
            marks[word] = 0;
        }
    }
}
