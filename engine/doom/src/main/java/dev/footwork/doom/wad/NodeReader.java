package dev.footwork.doom.wad;

import static dev.footwork.doom.wad.MapLumps.fixed;
import static dev.footwork.doom.wad.MapLumps.unsigned;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.map.MapData.Line;
import dev.footwork.doom.map.MapData.Node;
import dev.footwork.doom.map.MapData.Seg;
import dev.footwork.doom.map.MapData.Subsector;
import dev.footwork.doom.wad.MapLumps.Part;
import dev.footwork.doom.wad.MapReader.Vertex;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.zip.InflaterInputStream;

/** Reads a map's BSP tree in any of its formats: vanilla, DeePBSP, XNOD and ZNOD. */
final class NodeReader {
    record Tree(List<Subsector> subsectors, List<Node> nodes) {}

    private static final String DEEP_MAGIC = "xNd4\0\0\0\0";
    private static final List<String> GL_MAGICS = List.of("XGLN", "XGL2", "XGL3", "ZGLN", "ZGL2", "ZGL3");
    private static final int WIDE_NODE_BYTES = 32;
    private static final int MOST_INFLATED_BYTES = 64 << 20;
    /** The tree is checked by recursion. Real trees are under a hundred deep. */
    private static final int MOST_DEPTH = 1000;

    private final MapLumps lumps;
    private final List<Line> lines;
    private List<Vertex> vertices;

    NodeReader(MapLumps lumps, List<Vertex> vertices, List<Line> lines) {
        this.lumps = lumps;
        this.vertices = vertices;
        this.lines = lines;
    }

    Tree read() {
        Tree tree = readAnyFormat();
        if (tree.subsectors().isEmpty()
                || (tree.nodes().isEmpty() && tree.subsectors().size() > 1)) {
            throw lumps.noNodes();
        }
        if (!tree.nodes().isEmpty()) {
            checkBranch(tree, tree.nodes().size() - 1, 0, new BitSet());
        }
        return tree;
    }

    private Tree readAnyFormat() {
        for (String magic : GL_MAGICS) {
            if (lumps.get(Part.SSECTORS).startsWith(magic)) {
                throw lumps.refusal("has only GL nodes (" + magic + "); build ordinary or extended nodes for it");
            }
        }
        Lump nodes = lumps.get(Part.NODES);
        if (nodes.startsWith(DEEP_MAGIC)) {
            return readDeep();
        }
        // A vanilla node can spell a magic by chance, but then there are segs.
        if (lumps.get(Part.SEGS).size() == 0 && (nodes.startsWith("XNOD") || nodes.startsWith("ZNOD"))) {
            try {
                return readExtended(
                        nodes.startsWith("ZNOD")
                                ? inflate(nodes)
                                : nodes.buffer().position(4));
            } catch (BufferUnderflowException e) {
                throw lumps.refusal(Part.NODES, "is cut short");
            }
        }
        return readVanilla();
    }

    private Tree readVanilla() {
        List<Seg> segs = lumps.records(
                Part.SEGS,
                0,
                12,
                (data, at, index) -> seg(
                        index,
                        unsigned(data, at),
                        unsigned(data, at + 2),
                        unsigned(data, at + 6),
                        data.getShort(at + 8)));
        List<Subsector> subsectors = lumps.records(
                Part.SSECTORS,
                0,
                4,
                (data, at, index) -> subsector(index, segs, unsigned(data, at + 2), unsigned(data, at)));
        List<Node> nodes = lumps.records(
                Part.NODES,
                0,
                28,
                (data, at, index) -> node(data, at, child(data.getShort(at + 24)), child(data.getShort(at + 26))));
        return new Tree(subsectors, nodes);
    }

    private Tree readDeep() {
        List<Seg> segs = lumps.records(
                Part.SEGS,
                0,
                16,
                (data, at, index) -> seg(
                        index, data.getInt(at), data.getInt(at + 4), unsigned(data, at + 10), data.getShort(at + 12)));
        List<Subsector> subsectors = lumps.records(
                Part.SSECTORS,
                0,
                6,
                (data, at, index) -> subsector(index, segs, data.getInt(at + 2), unsigned(data, at)));
        List<Node> nodes = lumps.records(
                Part.NODES, DEEP_MAGIC.length(), WIDE_NODE_BYTES, (data, at, index) -> wideNode(data, at));
        return new Tree(subsectors, nodes);
    }

    private Tree readExtended(ByteBuffer data) {
        int kept = data.getInt();
        if (kept < 0 || kept > vertices.size()) {
            throw lumps.refusal(Part.NODES, "was built for other vertices; build the nodes again");
        }
        vertices = new ArrayList<>(vertices.subList(0, kept));
        for (int left = count(data, 8); left > 0; left--) {
            vertices.add(new Vertex(data.getInt(), data.getInt()));
        }
        int[] segCounts = new int[count(data, 4)];
        for (int index = 0; index < segCounts.length; index++) {
            segCounts[index] = data.getInt();
        }
        List<Seg> segs = new ArrayList<>();
        for (int left = count(data, 11); left > 0; left--) {
            segs.add(seg(segs.size(), data.getInt(), data.getInt(), data.getChar(), data.get()));
        }
        List<Seg> allSegs = List.copyOf(segs);
        List<Subsector> subsectors = new ArrayList<>();
        int firstSeg = 0;
        for (int segCount : segCounts) {
            subsectors.add(subsector(subsectors.size(), allSegs, firstSeg, segCount));
            firstSeg += segCount;
        }
        List<Node> nodes = new ArrayList<>();
        for (int left = count(data, WIDE_NODE_BYTES); left > 0; left--) {
            nodes.add(wideNode(data, data.position() + nodes.size() * WIDE_NODE_BYTES));
        }
        return new Tree(List.copyOf(subsectors), List.copyOf(nodes));
    }

    private int count(ByteBuffer data, int recordBytes) {
        long count = Integer.toUnsignedLong(data.getInt());
        if (count * recordBytes > data.remaining()) {
            throw lumps.refusal(Part.NODES, "is cut short");
        }
        if (count > MapLumps.MOST_RECORDS) {
            throw lumps.refusal(Part.NODES, "has " + count + " entries; the limit is " + MapLumps.MOST_RECORDS);
        }
        return (int) count;
    }

    private ByteBuffer inflate(Lump nodes) {
        try (var in = new InflaterInputStream(new ByteArrayInputStream(nodes.bytes(), 4, nodes.size() - 4))) {
            return ByteBuffer.wrap(in.readNBytes(MOST_INFLATED_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw lumps.refusal(Part.NODES, "cannot be unpacked: " + e.getMessage());
        }
    }

    private Seg seg(int index, int from, int to, int lineIndex, int storedSide) {
        if (lineIndex >= lines.size()) {
            throw outdated("seg " + index + " lies on line " + lineIndex + ", which does not exist");
        }
        Line line = lines.get(lineIndex);
        int side = storedSide == 0 ? 0 : 1;
        if (side == 1 && line.back() == MapData.NO_SECTOR) {
            throw outdated("seg " + index + " lies on the back of line " + lineIndex + ", which has one side");
        }
        if (Math.min(from, to) < 0 || Math.max(from, to) >= vertices.size()) {
            lumps.mended("seg # ends at a vertex that does not exist, so it takes its line's", index);
            return side == 0
                    ? new Seg(line.x1(), line.y1(), line.x2(), line.y2(), lineIndex, side)
                    : new Seg(line.x2(), line.y2(), line.x1(), line.y1(), lineIndex, side);
        }
        Vertex start = vertices.get(from);
        Vertex end = vertices.get(to);
        return new Seg(start.x(), start.y(), end.x(), end.y(), lineIndex, side);
    }

    private Subsector subsector(int index, List<Seg> segs, int first, int count) {
        if (count <= 0 || first < 0 || (long) first + count > segs.size()) {
            throw outdated("subsector " + index + " has no segs, or some that do not exist");
        }
        Seg seg = segs.get(first);
        Line line = lines.get(seg.line());
        return new Subsector(seg.side() == 0 ? line.front() : line.back(), segs.subList(first, first + count));
    }

    private static Node wideNode(ByteBuffer data, int at) {
        return node(data, at, wideChild(data.getInt(at + 24)), wideChild(data.getInt(at + 28)));
    }

    private static Node node(ByteBuffer data, int at, int right, int left) {
        return new Node(fixed(data, at), fixed(data, at + 2), fixed(data, at + 4), fixed(data, at + 6), right, left);
    }

    /** The sign bit marks a subsector, and the game reads -1 as subsector 0. */
    private static int child(short stored) {
        return stored >= -1 ? stored : ~(stored & Short.MAX_VALUE);
    }

    private static int wideChild(int stored) {
        return stored >= -1 ? stored : ~(stored & Integer.MAX_VALUE);
    }

    private void checkBranch(Tree tree, int child, int depth, BitSet seen) {
        if (child < 0
                ? ~child >= tree.subsectors().size()
                : child >= tree.nodes().size()) {
            throw outdated("a node has a child that does not exist");
        }
        if (child < 0) {
            return;
        }
        if (seen.get(child)) {
            throw outdated("node " + child + " is reached twice, so the nodes are not a tree");
        }
        if (depth > MOST_DEPTH) {
            throw lumps.refusal(Part.NODES, "the tree is deeper than the limit of " + MOST_DEPTH);
        }
        seen.set(child);
        checkBranch(tree, tree.nodes().get(child).right(), depth + 1, seen);
        checkBranch(tree, tree.nodes().get(child).left(), depth + 1, seen);
    }

    private RuntimeException outdated(String fault) {
        return lumps.refusal(fault + "; build the nodes again");
    }
}
