package dev.footwork.playground.scene;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.FloatArray;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.playground.level.Arena3;
import java.util.ArrayList;
import java.util.List;

/** A level's triangles, in metres, on the graphics card. */
final class LevelMesh implements Disposable {
    private static final int FLOATS_PER_CORNER = 7;
    private static final int CORNERS_PER_MESH = 3 * 20_000;

    private final List<Mesh> meshes = new ArrayList<>();
    private final FloatArray corners = new FloatArray();

    LevelMesh(List<Arena3.Piece> pieces, double metre) {
        for (Arena3.Piece piece : pieces) {
            float colour = Colours.of(piece.paint()).toFloatBits();
            piece.shape()
                    .forEachTriangle(
                            (a, b, c) -> add(inMetres(a, metre), inMetres(b, metre), inMetres(c, metre), colour));
        }
        flush();
    }

    void draw(ShaderProgram program) {
        meshes.forEach(mesh -> mesh.render(program, GL20.GL_TRIANGLES));
    }

    @Override
    public void dispose() {
        meshes.forEach(Mesh::dispose);
    }

    private static Vector3 inMetres(Vec3 corner, double metre) {
        return new Vector3((float) (corner.x / metre), (float) (corner.y / metre), (float) (corner.z / metre));
    }

    private void add(Vector3 a, Vector3 b, Vector3 c, float colour) {
        Vector3 normal = b.cpy().sub(a).crs(c.cpy().sub(a)).nor();
        for (Vector3 corner : List.of(a, b, c)) {
            corners.addAll(corner.x, corner.y, corner.z, normal.x, normal.y, normal.z, colour);
        }
        if (corners.size == CORNERS_PER_MESH * FLOATS_PER_CORNER) {
            flush();
        }
    }

    private void flush() {
        if (corners.notEmpty()) {
            var mesh = new Mesh(
                    true,
                    corners.size / FLOATS_PER_CORNER,
                    0,
                    VertexAttribute.Position(),
                    VertexAttribute.Normal(),
                    VertexAttribute.ColorPacked());
            meshes.add(mesh.setVertices(corners.items, 0, corners.size));
            corners.clear();
        }
    }
}
