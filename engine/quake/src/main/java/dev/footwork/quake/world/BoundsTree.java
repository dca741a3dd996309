package dev.footwork.quake.world;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Finds the boxes that overlap a box. Nodes are stored depth first, so a query is one loop with no stack. */
final class BoundsTree {
    private static final int INNER = -1;

    private final float[] nodeBounds;
    /** The box that a leaf stands for, or {@link #INNER}. */
    private final int[] item;
    /** The next node that is not below this one. */
    private final int[] after;

    /** Takes six numbers to a box: its lowest corner, then its highest. */
    BoundsTree(float[] boxes) {
        int count = boxes.length / 6;
        int nodes = Math.max(0, 2 * count - 1);
        nodeBounds = new float[6 * nodes];
        item = new int[nodes];
        after = new int[nodes];
        if (count > 0) {
            build(boxes, IntStream.range(0, count).boxed().toArray(Integer[]::new), 0, count, 0);
        }
    }

    static boolean overlaps(float[] boxes, int index, float[] box) {
        int at = 6 * index;
        return boxes[at] <= box[3]
                && boxes[at + 3] >= box[0]
                && boxes[at + 1] <= box[4]
                && boxes[at + 4] >= box[1]
                && boxes[at + 2] <= box[5]
                && boxes[at + 5] >= box[2];
    }

    /** Sets the bit of each box that overlaps {@code box}. */
    void mark(float[] box, long[] bits) {
        for (int node = 0; node < item.length; ) {
            if (!overlaps(nodeBounds, node, box)) {
                node = after[node];
                continue;
            }
            if (item[node] != INNER) {
                bits[item[node] >> 6] |= 1L << item[node];
            }
            node++;
        }
    }

    private void build(float[] boxes, Integer[] order, int from, int to, int node) {
        after[node] = node + 2 * (to - from) - 1;
        if (to - from == 1) {
            item[node] = order[from];
            System.arraycopy(boxes, 6 * item[node], nodeBounds, 6 * node, 6);
            return;
        }
        item[node] = INNER;
        int widest = widestAxis(boxes, order, from, to);
        Arrays.sort(order, from, to, Comparator.comparingDouble(box -> centre(boxes, box, widest)));
        int middle = (from + to) >>> 1;
        int left = node + 1;
        build(boxes, order, from, middle, left);
        int right = after[left];
        build(boxes, order, middle, to, right);
        for (int low = 0; low < 3; low++) {
            int high = low + 3;
            nodeBounds[6 * node + low] = Math.min(nodeBounds[6 * left + low], nodeBounds[6 * right + low]);
            nodeBounds[6 * node + high] = Math.max(nodeBounds[6 * left + high], nodeBounds[6 * right + high]);
        }
    }

    private static int widestAxis(float[] boxes, Integer[] order, int from, int to) {
        int widest = 0;
        double widestSpread = 0;
        for (int axis = 0; axis < 3; axis++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                low = Math.min(low, centre(boxes, order[i], axis));
                high = Math.max(high, centre(boxes, order[i], axis));
            }
            if (high - low > widestSpread) {
                widest = axis;
                widestSpread = high - low;
            }
        }
        return widest;
    }

    private static double centre(float[] boxes, int box, int axis) {
        return ((double) boxes[6 * box + axis] + boxes[6 * box + 3 + axis]) / 2;
    }
}
