package dev.footwork.jme;

import com.jme3.effect.ParticleEmitter;
import com.jme3.math.Matrix4f;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import dev.footwork.motion.collision.Shape;
import dev.footwork.motion.collision.ShapeBuilder;
import java.nio.FloatBuffer;

/** Gathers the triangles of a part of the scene graph. */
final class SceneShape {
    private final ShapeBuilder builder = Shape.builder();
    private final Matrix4f fromWorld;

    private SceneShape(Matrix4f fromWorld) {
        this.fromWorld = fromWorld;
    }

    static Shape inWorld(Spatial root) {
        return new SceneShape(new Matrix4f()).build(root);
    }

    /** Relative to the root's place and rotation, but with its scale, since a collider has none. */
    static Shape aboutItself(Spatial root) {
        var pose = new Transform(root.getWorldTranslation(), root.getWorldRotation(), Vector3f.UNIT_XYZ);
        return new SceneShape(pose.toTransformMatrix().invertLocal()).build(root);
    }

    private Shape build(Spatial root) {
        add(root);
        if (builder.isEmpty()) {
            String which =
                    root.getName() == null ? "a spatial without a name" : "the spatial \"" + root.getName() + "\"";
            throw new IllegalArgumentException(which + " has no triangles to collide with");
        }
        return builder.build();
    }

    private void add(Spatial spatial) {
        if (isScenery(spatial)) {
            return;
        }
        if (spatial instanceof Node node) {
            node.getChildren().forEach(this::add);
        } else if (spatial instanceof Geometry geometry && hasTriangles(geometry.getMesh())) {
            add(geometry.getMesh(), fromWorld.mult(geometry.getWorldTransform().toTransformMatrix()));
        }
    }

    private void add(Mesh mesh, Matrix4f placement) {
        double[] matrix = new double[16];
        for (int i = 0; i < matrix.length; i++) {
            matrix[i] = placement.get(i % 4, i / 4);
        }
        FloatBuffer positions = mesh.getFloatBuffer(VertexBuffer.Type.Position);
        int stride = mesh.getBuffer(VertexBuffer.Type.Position).getNumComponents();
        double[] vertices = new double[3 * (positions.limit() / stride)];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = i % 3 < stride ? positions.get(i / 3 * stride + i % 3) : 0;
        }
        IndexBuffer list = mesh.getIndicesAsList();
        int[] indices = new int[list.size() / 3 * 3];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = list.get(i);
        }
        builder.transform(matrix).addMesh(vertices, indices);
    }

    private static boolean isScenery(Spatial spatial) {
        Object collides = spatial.getUserData(JmeWorld.COLLIDES);
        return Boolean.FALSE.equals(collides)
                || spatial instanceof ParticleEmitter
                || spatial.getControl(WalkerControl.class) != null
                || spatial.getQueueBucket() == RenderQueue.Bucket.Sky
                || spatial.getQueueBucket() == RenderQueue.Bucket.Gui;
    }

    private static boolean hasTriangles(Mesh mesh) {
        return mesh.getBuffer(VertexBuffer.Type.Position) != null
                && switch (mesh.getMode()) {
                    case Triangles, TriangleStrip, TriangleFan -> true;
                    default -> false;
                };
    }
}
