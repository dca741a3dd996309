package dev.footwork.playground.scene;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.utils.MeshBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.CylinderShapeBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.SphereShapeBuilder;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The balls, rods and boxes of one frame, in metres: all that moves is made of them. */
final class Solids implements Disposable {
    /** Which passes draw a solid. */
    enum Look {
        PLAIN,
        /** The body, seen from its own eyes. */
        SHADOW_ONLY,
        /** It casts no shadow, and may be seen through. */
        MARK
    }

    private record Solid(Mesh mesh, Matrix4 transform, Color colour, Look look) {}

    private final Mesh ball = build(mesh -> SphereShapeBuilder.build(mesh, 1, 1, 1, 14, 8));
    private final Mesh rod = build(mesh -> CylinderShapeBuilder.build(mesh, 1, 1, 1, 12));
    private final Mesh box = build(mesh -> BoxShapeBuilder.build(mesh, 1, 1, 1));
    private final List<Solid> solids = new ArrayList<>();
    private Look look = Look.PLAIN;

    void clear() {
        solids.clear();
    }

    /** Holds for all that is added from now on. */
    void setLook(Look look) {
        this.look = look;
    }

    void ball(Vector3 middle, float radius, Color colour) {
        solids.add(new Solid(ball, new Matrix4().translate(middle).scl(2 * radius), colour, look));
    }

    void rod(Vector3 from, Vector3 to, float radius, Color colour) {
        Vector3 along = to.cpy().sub(from);
        float length = along.len();
        if (length > 1e-4f) {
            along.scl((along.y < 0 ? -1 : 1) / length); // No rotation is defined between opposite directions.
            Matrix4 transform = new Matrix4()
                    .translate(from.cpy().lerp(to, 0.5f))
                    .rotate(new Quaternion().setFromCross(Vector3.Y, along))
                    .scale(2 * radius, length, 2 * radius);
            solids.add(new Solid(rod, transform, colour, look));
        }
    }

    /** A box with its middle at a point of {@code frame}. */
    void box(Matrix4 frame, Vector3 middle, Vector3 size, Color colour) {
        solids.add(new Solid(box, frame.cpy().translate(middle).scale(size.x, size.y, size.z), colour, look));
    }

    void egg(Matrix4 frame, Vector3 middle, Vector3 size, Color colour) {
        solids.add(new Solid(ball, frame.cpy().translate(middle).scale(size.x, size.y, size.z), colour, look));
    }

    void drawShadows(ShaderProgram program) {
        for (Solid solid : solids) {
            if (solid.look() != Look.MARK) {
                program.setUniformMatrix("u_model", solid.transform());
                solid.mesh().render(program, GL20.GL_TRIANGLES);
            }
        }
    }

    void draw(ShaderProgram program, Look wanted) {
        for (Solid solid : solids) {
            if (solid.look() == wanted) {
                program.setUniformMatrix("u_model", solid.transform());
                program.setUniformf("u_tint", solid.colour());
                solid.mesh().render(program, GL20.GL_TRIANGLES);
            }
        }
    }

    @Override
    public void dispose() {
        List.of(ball, rod, box).forEach(Mesh::dispose);
    }

    private static Mesh build(Consumer<MeshBuilder> shape) {
        var builder = new MeshBuilder();
        builder.begin(
                new VertexAttributes(
                        VertexAttribute.Position(), VertexAttribute.Normal(), VertexAttribute.ColorPacked()),
                GL20.GL_TRIANGLES);
        builder.setColor(Color.WHITE);
        shape.accept(builder);
        return builder.end();
    }
}
