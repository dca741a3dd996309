package dev.footwork.motion.collision;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An immutable bounding-volume tree, split by surface area. Nodes lie in depth-first order and know where their subtree
 * ends, so a query needs no stack and threads can share the tree.
 */
final class BoxTree {
    private static final int LEAF_SIZE = 4;
    private static final int BINS = 16;

    /** A node is six floats of bounds, the node after its subtree, and its first place in {@link #order}. */
    private static final int NODE = 8;

    private static final int AFTER = 6;
    private static final int FIRST = 7;

    /** The items in the order of the leaves. */
    final int[] order;

    /** Floats, rounded outwards and packed: in a crowd, a query's time goes to fetching memory. */
    private int[] nodes = new int[NODE];

    private final int[] itemBoxes;
    private final double[] rootBox = new double[6];
    private int nodeCount;

    /** Indexes {@code count} boxes that start at {@code offset}, {@code stride} apart. */
    BoxTree(double[] items, int offset, int stride, int count) {
        order = IntStream.range(0, count).toArray();
        if (count > 0) {
            new Builder(items, offset, stride).build(0, count);
        }
        nodes = Arrays.copyOf(nodes, NODE * (nodeCount + 1));
        nodes[NODE * nodeCount + FIRST] = count;
        itemBoxes = new int[6 * count];
        for (int place = 0; place < count; place++) {
            pack(items, offset + stride * order[place], itemBoxes, 6 * place);
        }
    }

    /** The first leaf from {@code node} on that may touch the region, or -1. */
    int nextLeaf(int node, Region region) {
        int at = node;
        while (at < nodeCount) {
            int after = nodes[NODE * at + AFTER];
            if (!touches(region, nodes, NODE * at)) {
                at = after;
            } else if (after == at + 1) {
                return at;
            } else {
                at++;
            }
        }
        return -1;
    }

    int firstPlace(int leaf) {
        return nodes[NODE * leaf + FIRST];
    }

    int endPlace(int leaf) {
        return firstPlace(leaf + 1);
    }

    /** Whether the item at a place of {@link #order} may touch the region. */
    boolean mayTouch(int place, Region region) {
        return touches(region, itemBoxes, 6 * place);
    }

    Region bounds() {
        return new Region().setBounds(rootBox[0], rootBox[1], rootBox[2], rootBox[3], rootBox[4], rootBox[5]);
    }

    private static boolean touches(Region region, int[] box, int at) {
        return region.touches(
                Float.intBitsToFloat(box[at]),
                Float.intBitsToFloat(box[at + 1]),
                Float.intBitsToFloat(box[at + 2]),
                Float.intBitsToFloat(box[at + 3]),
                Float.intBitsToFloat(box[at + 4]),
                Float.intBitsToFloat(box[at + 5]));
    }

    private static void pack(double[] box, int from, int[] into, int at) {
        for (int i = 0; i < 3; i++) {
            into[at + i] = Float.floatToRawIntBits(Math.nextDown((float) box[from + i]));
            into[at + 3 + i] = Float.floatToRawIntBits(Math.nextUp((float) box[from + 3 + i]));
        }
    }

    static void empty(double[] box, int at) {
        Arrays.fill(box, at, at + 3, Double.POSITIVE_INFINITY);
        Arrays.fill(box, at + 3, at + 6, Double.NEGATIVE_INFINITY);
    }

    static void include(double[] box, int at, double[] other, int from) {
        for (int i = 0; i < 3; i++) {
            if (other[from + i] < box[at + i]) {
                box[at + i] = other[from + i];
            }
            if (other[from + i + 3] > box[at + i + 3]) {
                box[at + i + 3] = other[from + i + 3];
            }
        }
    }

    private static double area(double[] box) {
        double x = box[3] - box[0];
        double y = box[4] - box[1];
        double z = box[5] - box[2];
        return x * y + y * z + z * x;
    }

    private final class Builder {
        private final double[] items;
        private final int offset;
        private final int stride;
        private final double[] binBoxes = new double[6 * BINS];
        private final int[] binCounts = new int[BINS];
        private final double[] costAbove = new double[BINS];
        private final double[] sum = new double[6];

        Builder(double[] items, int offset, int stride) {
            this.items = items;
            this.offset = offset;
            this.stride = stride;
        }

        void build(int from, int to) {
            int node = nodeCount++;
            if (NODE * nodeCount > nodes.length) {
                nodes = Arrays.copyOf(nodes, 2 * NODE * nodeCount);
            }
            double[] box = node == 0 ? rootBox : new double[6];
            empty(box, 0);
            for (int i = from; i < to; i++) {
                include(box, 0, items, boxAt(i));
            }
            pack(box, 0, nodes, NODE * node);
            if (to - from > LEAF_SIZE) {
                int middle = split(box, from, to);
                build(from, middle);
                build(middle, to);
            }
            nodes[NODE * node + AFTER] = nodeCount;
            nodes[NODE * node + FIRST] = from;
        }

        private int split(double[] box, int from, int to) {
            double bestCost = Double.POSITIVE_INFINITY;
            int bestAxis = -1;
            int bestBin = 0;
            for (int axis = 0; axis < 3; axis++) {
                fillBins(box, axis, from, to);
                empty(sum, 0);
                int below = 0;
                for (int bin = 1; bin < BINS; bin++) {
                    include(sum, 0, binBoxes, 6 * (bin - 1));
                    below += binCounts[bin - 1];
                    double cost = below * area(sum) + costAbove[bin];
                    if (below > 0 && below < to - from && cost < bestCost) {
                        bestCost = cost;
                        bestAxis = axis;
                        bestBin = bin;
                    }
                }
            }
            return bestAxis < 0 ? (from + to) >>> 1 : partition(box, bestAxis, bestBin, from, to);
        }

        private void fillBins(double[] box, int axis, int from, int to) {
            Arrays.fill(binCounts, 0);
            for (int bin = 0; bin < BINS; bin++) {
                empty(binBoxes, 6 * bin);
            }
            for (int i = from; i < to; i++) {
                int bin = binOf(box, axis, i);
                binCounts[bin]++;
                include(binBoxes, 6 * bin, items, boxAt(i));
            }
            empty(sum, 0);
            int above = 0;
            for (int bin = BINS - 1; bin > 0; bin--) {
                include(sum, 0, binBoxes, 6 * bin);
                above += binCounts[bin];
                costAbove[bin] = above * area(sum);
            }
        }

        private int partition(double[] box, int axis, int firstUpperBin, int from, int to) {
            int middle = from;
            for (int i = from; i < to; i++) {
                if (binOf(box, axis, i) < firstUpperBin) {
                    int item = order[i];
                    order[i] = order[middle];
                    order[middle++] = item;
                }
            }
            return middle;
        }

        private int binOf(double[] box, int axis, int place) {
            double low = box[axis];
            double middle = (items[boxAt(place) + axis] + items[boxAt(place) + axis + 3]) / 2;
            return Math.min(BINS - 1, (int) (BINS * (middle - low) / (box[axis + 3] - low)));
        }

        private int boxAt(int place) {
            return offset + stride * order[place];
        }
    }
}
