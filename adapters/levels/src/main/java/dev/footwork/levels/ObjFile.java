package dev.footwork.levels;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.footwork.brushes.Material;
import dev.footwork.core.BadInputException;
import dev.footwork.files.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Reads the faces of a Wavefront OBJ file. */
final class ObjFile {
    private static final int MAX_VERTICES = 3 * LevelBuilder.MAX_TRIANGLES;
    private static final int MAX_CORNERS = 1024;
    private static final double MAX_COORDINATE = 1e9;

    private final Path file;
    private final LevelBuilder level;
    private final IntStream.Builder indices = IntStream.builder();
    private float[] points = new float[3 * 1024];
    private int vertices;
    private long triangles;

    ObjFile(Path file, LevelBuilder level) {
        this.file = file;
        this.level = level;
    }

    void read() {
        try (var lines = new ObjLines(file.toString(), InputFile.reader(file))) {
            var target = new BasicWritableObj();
            target.setVertexConsumer(vertex -> addVertex(vertex, lines));
            target.setFaceConsumer(face -> addFace(face, lines));
            lines.parse(() -> ObjReader.read(lines, target));
        } catch (IOException e) {
            throw InputFile.cannotRead(file.toString(), e);
        }
        level.shape(Material.SOLID)
                .addMesh(Arrays.copyOf(points, 3 * vertices), indices.build().toArray());
    }

    private void addVertex(FloatTuple vertex, ObjLines lines) {
        if (vertices == MAX_VERTICES) {
            throw lines.fault("is past the limit of " + MAX_VERTICES + " vertices");
        }
        if (3 * vertices == points.length) {
            points = Arrays.copyOf(points, 3 * Math.min(2 * vertices, MAX_VERTICES));
        }
        for (int axis = 0; axis < 3; axis++) {
            if (vertex.getDimensions() < 3 || !(Math.abs(vertex.get(axis)) <= MAX_COORDINATE)) {
                throw lines.fault("a vertex needs three numbers, each within 1e9 of 0");
            }
            points[3 * vertices + axis] = vertex.get(axis);
        }
        vertices++;
    }

    private void addFace(ObjFace face, ObjLines lines) {
        if (face.getNumVertices() > MAX_CORNERS) {
            throw lines.fault("a face has more than the limit of " + MAX_CORNERS + " corners");
        }
        int[] corners = IntStream.range(0, face.getNumVertices())
                .map(face::getVertexIndex)
                .toArray();
        if (corners.length < 3 || Arrays.stream(corners).anyMatch(corner -> corner < 0 || corner >= vertices)) {
            throw refusal(lines);
        }
        if (level.collides(lines.layers(), true)) {
            triangles += corners.length - 2;
            level.checkTriangles(triangles);
            EarClipper.triangulate(points, corners, indices);
        }
    }

    private BadInputException refusal(ObjLines lines) {
        return lines.fault("a face needs at least three corners among the " + vertices + " vertices so far");
    }
}
