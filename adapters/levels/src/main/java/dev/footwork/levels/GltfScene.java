package dev.footwork.levels;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import dev.footwork.brushes.Material;
import dev.footwork.core.PortableMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks the default scene of a glTF file, and adds its meshes where they are drawn. */
final class GltfScene {
    private static final int MAX_DEPTH = 256;

    /** A mesh may have many more vertices than its triangles use, and be placed many times. */
    private static final long MAX_VERTICES = 10L * LevelBuilder.MAX_TRIANGLES;

    private static final String INSTANCING = "EXT_mesh_gpu_instancing";
    private static final Pattern START_NAME =
            Pattern.compile("(?i)((info_)?player[ _-]?)?(spawn|start)([ _-]?point)?[ ._\\d-]{0,9}");
    private static final double[] ORIGIN = {0, 0, 0};
    private static final double[] UNTURNED = {0, 0, 0, 1};
    private static final double[] UNSCALED = {1, 1, 1};

    private record Placed(MeshPrimitive primitive, Node node, Transform transform, String place) {}

    private final GltfFile file;
    private final GltfAccessors accessors;
    private final LevelBuilder level;
    private final Set<Integer> visited = new HashSet<>();
    private final List<Placed> placed = new ArrayList<>();
    private long triangles;
    private long vertices;

    GltfScene(GltfFile file, LevelBuilder level) {
        this.file = file;
        this.level = level;
        accessors = new GltfAccessors(file);
    }

    void read() {
        for (Integer root : roots()) {
            visit(root, Transform.NONE, List.of(), "the scene");
        }
        placed.forEach(this::add);
        file.bufferFiles().forEach(level::addFile);
    }

    /** Without a scene, every node that is nobody's child is a root. */
    private List<Integer> roots() {
        if (file.json.getScenes() != null) {
            int scene = Objects.requireNonNullElse(file.json.getScene(), 0);
            return orEmpty(
                    file.item(file.json.getScenes(), scene, "scene", "the file").getNodes());
        }
        List<Node> nodes = orEmpty(file.json.getNodes());
        var children = new HashSet<Integer>();
        nodes.stream().filter(Objects::nonNull).forEach(node -> children.addAll(orEmpty(node.getChildren())));
        return IntStream.range(0, nodes.size())
                .boxed()
                .filter(node -> !children.contains(node))
                .toList();
    }

    private void visit(Integer index, Transform parent, List<String> above, String user) {
        Node node = file.item(file.json.getNodes(), index, "node", user);
        String place = "node " + index;
        if (!visited.add(index)) {
            throw file.fault(place, "has two parents, or is its own ancestor");
        }
        if (above.size() == MAX_DEPTH) {
            throw file.fault(place, "is nested deeper than the limit of " + MAX_DEPTH);
        }
        String name = Objects.requireNonNullElse(node.getName(), place);
        var names = new ArrayList<String>(above);
        names.add(name);
        Transform transform = parent.times(localTransform(node));
        if (node.getMesh() == null && START_NAME.matcher(name).matches()) {
            addStart(transform.matrix, place);
        } else if (node.getMesh() != null && level.collides(names, true)) {
            // The joints place a skinned mesh, not its node.
            place(node, node.getSkin() == null ? transform : Transform.NONE, place);
        }
        for (Integer child : orEmpty(node.getChildren())) {
            visit(child, transform, names, place);
        }
    }

    private void addStart(double[] matrix, String place) {
        if (!Arrays.stream(matrix).allMatch(value -> Math.abs(value) <= 1e9)) {
            throw file.fault(place, "is a start point too far from the origin");
        }
        double yaw = PortableMath.atan2(matrix[8], matrix[10]) * 180 / Math.PI;
        level.addStart(new Level3.Start(matrix[12], matrix[13], matrix[14], yaw));
    }

    /** Only counts, so that the limits hold before any geometry is read. */
    private void place(Node node, Transform transform, String user) {
        String place = "mesh " + node.getMesh();
        long copies = instancing(node).values().stream()
                .mapToInt(accessor -> accessors.count(accessor, user))
                .max()
                .orElse(1);
        for (MeshPrimitive primitive : orEmpty(
                file.item(file.json.getMeshes(), node.getMesh(), "mesh", user).getPrimitives())) {
            if (primitive == null || positions(primitive) == null || mode(primitive) < GltfConstants.GL_TRIANGLES) {
                continue;
            }
            int points = accessors.count(positions(primitive), place);
            int corners = primitive.getIndices() == null ? points : accessors.count(primitive.getIndices(), place);
            triangles += copies * Math.max(1, triangleCount(mode(primitive), corners));
            vertices += copies * points;
            level.checkTriangles(triangles);
            if (vertices > MAX_VERTICES) {
                throw file.fault(user, "takes the level past the limit of " + MAX_VERTICES + " vertices");
            }
            placed.add(new Placed(primitive, node, transform, user + ", " + place));
        }
    }

    private void add(Placed item) {
        MeshPrimitive primitive = item.primitive();
        double[] points = accessors.read(positions(primitive), ElementType.VEC3, item.place());
        int[] corners = primitive.getIndices() == null
                ? IntStream.range(0, points.length / 3).toArray()
                : Arrays.stream(accessors.read(primitive.getIndices(), ElementType.SCALAR, item.place()))
                        .mapToInt(index -> (int) index)
                        .toArray();
        int[] indices = triangulate(mode(primitive), corners);
        for (Transform copy : copies(item)) {
            try {
                level.shape(Material.SOLID)
                        .transform(item.transform().times(copy).matrix)
                        .addMesh(points, indices);
            } catch (IllegalArgumentException e) {
                throw file.fault(item.place(), String.valueOf(e.getMessage()));
            }
        }
    }

    private List<Transform> copies(Placed item) {
        Map<String, Integer> attributes = instancing(item.node());
        double[] moves = attribute(attributes.get("TRANSLATION"), ElementType.VEC3, item.place());
        double[] turns = attribute(attributes.get("ROTATION"), ElementType.VEC4, item.place());
        double[] scales = attribute(attributes.get("SCALE"), ElementType.VEC3, item.place());
        int count = Math.max(1, Math.max(turns.length / 4, Math.max(moves.length, scales.length) / 3));
        return IntStream.range(0, count)
                .mapToObj(i -> Transform.of(nth(moves, i, ORIGIN), nth(turns, i, UNTURNED), nth(scales, i, UNSCALED)))
                .toList();
    }

    private double[] attribute(@Nullable Integer accessor, ElementType type, String user) {
        return accessor == null ? new double[0] : accessors.read(accessor, type, user);
    }

    private static double[] nth(double[] all, int index, double[] usual) {
        int end = (index + 1) * usual.length;
        return end <= all.length ? Arrays.copyOfRange(all, end - usual.length, end) : usual;
    }

    /** The accessors that place the copies of an instanced mesh; none for any other. */
    private static Map<String, Integer> instancing(Node node) {
        var found = new TreeMap<String, Integer>();
        if (node.getExtensions() != null
                && node.getExtensions().get(INSTANCING) instanceof Map<?, ?> extension
                && extension.get("attributes") instanceof Map<?, ?> attributes) {
            for (String name : List.of("TRANSLATION", "ROTATION", "SCALE")) {
                if (attributes.get(name) instanceof Integer accessor) {
                    found.put(name, accessor);
                }
            }
        }
        return found;
    }

    private static int triangleCount(int mode, int corners) {
        return mode == GltfConstants.GL_TRIANGLES ? corners / 3 : Math.max(0, corners - 2);
    }

    private static int[] triangulate(int mode, int[] corners) {
        int[] indices = new int[3 * triangleCount(mode, corners.length)];
        Arrays.setAll(indices, at -> {
            int triangle = at / 3;
            int corner = at % 3;
            return switch (mode) {
                case GltfConstants.GL_TRIANGLE_STRIP -> corners[triangle + (triangle % 2 == 0 ? corner : 2 - corner)];
                case GltfConstants.GL_TRIANGLE_FAN -> corners[corner == 0 ? 0 : triangle + corner];
                default -> corners[at];
            };
        });
        return indices;
    }

    private static Transform localTransform(Node node) {
        return node.getMatrix() != null
                ? new Transform(doubles(node.getMatrix(), Transform.NONE.matrix))
                : Transform.of(
                        doubles(node.getTranslation(), ORIGIN),
                        doubles(node.getRotation(), UNTURNED),
                        doubles(node.getScale(), UNSCALED));
    }

    private static double[] doubles(float @Nullable [] floats, double[] usual) {
        return floats == null
                ? usual
                : IntStream.range(0, floats.length).mapToDouble(i -> floats[i]).toArray();
    }

    private static @Nullable Integer positions(MeshPrimitive primitive) {
        return primitive.getAttributes() == null
                ? null
                : primitive.getAttributes().get("POSITION");
    }

    private static int mode(MeshPrimitive primitive) {
        return Objects.requireNonNullElse(primitive.getMode(), GltfConstants.GL_TRIANGLES);
    }

    private static <T> List<T> orEmpty(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }
}
