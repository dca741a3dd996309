package dev.footwork.motion.collision;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A balanced bounding-volume tree whose leaves come and go. It reuses its nodes, so moving a leaf allocates nothing. */
final class ColliderTree {
    private final List<Node> spares = new ArrayList<>();
    private @Nullable Node root;

    /** A leaf if it has a collider; otherwise both children are set. */
    static final class Node {
        final Region box = new Region();
        private final @Nullable Collider collider;
        private @Nullable Node parent;
        private Node left = this;
        private Node right = this;
        private int height;
        private boolean inTree;

        Node(@Nullable Collider collider) {
            this.collider = collider;
        }

        boolean isInTree() {
            return inTree;
        }
    }

    void insert(Node leaf) {
        leaf.inTree = true;
        leaf.parent = null;
        if (root == null) {
            root = leaf;
            return;
        }
        Node sibling = root;
        while (sibling.collider == null) {
            sibling = growth(sibling.left, leaf) <= growth(sibling.right, leaf) ? sibling.left : sibling.right;
        }
        Node joint = spares.isEmpty() ? new Node(null) : spares.remove(spares.size() - 1);
        replace(sibling, joint);
        adopt(joint, sibling, leaf);
        repairFrom(joint);
    }

    void remove(Node leaf) {
        leaf.inTree = false;
        Node joint = leaf.parent;
        if (joint == null) {
            root = null;
            return;
        }
        Node sibling = joint.left.equals(leaf) ? joint.right : joint.left;
        replace(joint, sibling);
        adopt(joint, joint, joint);
        spares.add(joint);
        repairFrom(sibling.parent);
    }

    /** Appends the colliders near a region, in an order that depends on the tree's history. */
    void find(Region region, int mask, List<Collider> out) {
        if (root != null) {
            find(root, region, mask, out);
        }
    }

    private static void find(Node node, Region region, int mask, List<Collider> out) {
        Region box = node.box;
        if (!region.touches(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ)) {
            return;
        }
        if (node.collider == null) {
            find(node.left, region, mask, out);
            find(node.right, region, mask, out);
        } else if ((node.collider.layers() & mask) != 0) {
            out.add(node.collider);
        }
    }

    private void replace(Node old, Node fresh) {
        Node parent = old.parent;
        fresh.parent = parent;
        if (parent == null) {
            root = fresh;
        } else if (parent.left.equals(old)) {
            parent.left = fresh;
        } else {
            parent.right = fresh;
        }
    }

    private static void adopt(Node parent, Node left, Node right) {
        parent.left = left;
        parent.right = right;
        left.parent = parent;
        right.parent = parent;
    }

    private static void repairFrom(@Nullable Node start) {
        for (Node node = start; node != null; node = node.parent) {
            Node tall = taller(node);
            Node low = other(node, tall);
            if (tall.height > low.height + 1) {
                Node lifted = taller(tall);
                adopt(tall, other(tall, lifted), low);
                refit(tall);
                adopt(node, lifted, tall);
            }
            refit(node);
        }
    }

    private static Node taller(Node node) {
        return node.left.height >= node.right.height ? node.left : node.right;
    }

    private static Node other(Node node, Node child) {
        return node.left.equals(child) ? node.right : node.left;
    }

    private static void refit(Node node) {
        node.box.setUnion(node.left.box, node.right.box);
        node.height = 1 + Math.max(node.left.height, node.right.height);
    }

    /** The cost of putting a leaf under a node: the size of their joint box, less half of what the node has already. */
    private static double growth(Node node, Node leaf) {
        Region a = node.box;
        Region b = leaf.box;
        return Math.max(a.maxX, b.maxX)
                - Math.min(a.minX, b.minX)
                + Math.max(a.maxY, b.maxY)
                - Math.min(a.minY, b.minY)
                + Math.max(a.maxZ, b.maxZ)
                - Math.min(a.minZ, b.minZ)
                - (a.half.x + a.half.y + a.half.z);
    }
}
