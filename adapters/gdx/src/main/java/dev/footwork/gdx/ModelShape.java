package dev.footwork.gdx;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.math.Matrix4;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.ShapeBuilder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.function.Predicate;

/** Gathers the triangles of a tree of nodes. Points and lines are left out. */
final class ModelShape {
    private final ShapeBuilder builder = Shape.builder();
    private final Matrix4 root;
    private final Predicate<Node> collides;

    ModelShape(Matrix4 root, Predicate<Node> collides) {
        this.root = root;
        this.collides = collides;
    }

    Shape build(Iterable<Node> nodes) {
        addAll(nodes);
        return builder.build();
    }

    private void addAll(Iterable<Node> nodes) {
        for (Node node : nodes) {
            if (collides.test(node)) {
                node.calculateTransforms(false);
                float[] floats = root.cpy().mul(node.globalTransform).val;
                double[] matrix = new double[floats.length];
                for (int i = 0; i < floats.length; i++) {
                    matrix[i] = floats[i];
                }
                builder.transform(matrix);
                for (NodePart part : node.parts) {
                    add(part.meshPart);
                }
                addAll(node.getChildren());
            }
        }
    }

    private void add(MeshPart part) {
        int[] corners = triangles(part.primitiveType, part.size);
        if (corners.length > 0) {
            builder.addMesh(positions(part), corners);
        }
    }

    /** Three corners for each triangle, counted from the start of the part. */
    private static int[] triangles(int primitive, int size) {
        boolean strip = primitive == GL20.GL_TRIANGLE_STRIP;
        boolean fan = primitive == GL20.GL_TRIANGLE_FAN;
        int count = primitive == GL20.GL_TRIANGLES ? size / 3 : strip || fan ? Math.max(0, size - 2) : 0;
        int[] corners = new int[3 * count];
        for (int i = 0; i < count; i++) {
            int first = strip || fan ? i : 3 * i;
            int swap = strip ? i % 2 : 0; // Every other triangle of a strip is wound backwards.
            corners[3 * i] = fan ? 0 : first;
            corners[3 * i + 1] = first + 1 + swap;
            corners[3 * i + 2] = first + 2 - swap;
        }
        return corners;
    }

    private static double[] positions(MeshPart part) {
        Mesh mesh = part.mesh;
        VertexAttribute position = mesh.getVertexAttribute(VertexAttributes.Usage.Position);
        if (position == null || position.type != GL20.GL_FLOAT) {
            throw new IllegalArgumentException("the mesh part " + part.id + " has no positions in floats");
        }
        FloatBuffer vertices = mesh.getVerticesBuffer(false);
        ShortBuffer indices = mesh.getIndicesBuffer(false);
        boolean indexed = mesh.getNumIndices() > 0;
        double[] positions = new double[3 * part.size];
        for (int i = 0; i < part.size; i++) {
            int vertex = indexed ? Short.toUnsignedInt(indices.get(part.offset + i)) : part.offset + i;
            int at = (vertex * mesh.getVertexSize() + position.offset) / Float.BYTES;
            for (int axis = 0; axis < Math.min(3, position.numComponents); axis++) {
                positions[3 * i + axis] = vertices.get(at + axis);
            }
        }
        return positions;
    }
}
