package dev.footwork.levels;

import static dev.footwork.levels.Measures.floorArea;
import static dev.footwork.levels.Measures.shape;
import static dev.footwork.levels.Measures.top;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.core.BadInputException;
import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.collision.Body;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjTest {
    private static final String SQUARE = "v 0 0 0\nv 0 0 4\nv 4 0 4\nv 4 0 0\n";

    @TempDir
    Path folder;

    private Level3 read(String text, String... collide) throws IOException {
        return Levels.read(Files.writeString(folder.resolve("level.obj"), text), List.of(collide));
    }

    /** A floor, and twenty panels of 1 by 3 along a line that is turned to the left from -Z. */
    private static String wall(double degrees, boolean insideOut) {
        var text = new StringBuilder("v -50 0 -50\nv -50 0 50\nv 50 0 50\nv 50 0 -50\nf 1 2 3 4\n");
        for (int panel = 0; panel < 20; panel++) {
            for (int[] corner : new int[][] {{panel, 0}, {panel + 1, 0}, {panel + 1, 3}, {panel, 3}}) {
                double radians = Math.toRadians(degrees);
                text.append("v " + -corner[0] * Math.sin(radians) + " " + corner[1] + " "
                        + -corner[0] * Math.cos(radians) + "\n");
            }
            text.append(insideOut ? "f -4 -3 -2\nf -1 -2 -4\nf -4 -3 -3\n" : "f -4 -3 -2\nf -4 -2 -1\n");
        }
        return text.toString();
    }

    @ParameterizedTest
    @CsvSource({"CAPSULE, 0, false", "BOX, 0, false", "CAPSULE, 37, false", "BOX, 37, true", "CAPSULE, 0, true"})
    void l07InsideOutAndEmptyTrianglesLeaveThePathAlongAWallAsItIs(Body.Form form, double turn, boolean jump)
            throws IOException {
        Level3 clean = read(wall(turn, false));
        Level3 messy = read(wall(turn, true));
        double sin = Math.sin(Math.toRadians(turn));
        double cos = Math.cos(Math.toRadians(turn));
        MotionSettings plain = Presets.plain().with(MotionSettings.BODY_FORM, form);
        Character3 first = clean.world().spawn(plain, 0.6 * cos - sin, 0, -0.6 * sin - cos);
        Character3 second = messy.world().spawn(plain, 0.6 * cos - sin, 0, -0.6 * sin - cos);
        for (int tick = 0; tick < 200; tick++) {
            double before = -second.x() * sin - second.z() * cos;
            Input3 input = new Input3().move(0, 1).yaw(turn + 30).jump(jump && tick % 50 > 40);
            first.step(input);
            second.step(input);

            assertThat(new double[] {second.x(), second.y(), second.z()})
                    .containsExactly(new double[] {first.x(), first.y(), first.z()}, within(1e-6));
            assertThat(60 * (-second.x() * sin - second.z() * cos - before)).isCloseTo(4.33, within(0.043));
        }
        assertThat(second.x() * cos - second.z() * sin).isBetween(0.29, 0.44);
        assertThat(shape(messy).droppedTriangles()).isEqualTo(20);
        assertThat(shape(messy).triangleCount()).isEqualTo(42);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void aConcaveFaceKeepsItsNotchFromWhicheverCornerItStarts(int first) throws IOException {
        var text = new StringBuilder("v 0 0 0\nv 0 0 3\nv 1 0 3\nv 1 0 1\nv 2 0 1\nv 2 0 3\nv 3 0 3\nv 3 0 0\nf");
        for (int i = 0; i < 8; i++) {
            text.append(" ").append((first + i) % 8 + 1);
        }
        Level3 level = read(text.toString());

        assertThat(floorArea(level)).isEqualTo(7);
        assertThat(top(level, 1.5, 2)).isNaN();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f 1 2 3 4",
                "F\t1/7/9  2//3 3/1 4 # no such normals",
                "mtllib gone.mtl\nusemtl x\ns off\nl 1 2\nf -4 -3 \\\n-2 -1\n\n",
                "v 1 2 3 0.5 0.5 0.5\nvn nan nan nan\nf 1 2 3 4\u001A"
            })
    void facesAreReadAsProgramsWriteThem(String rest) throws IOException {
        String text = SQUARE + rest;
        for (String form : List.of(text, "\uFEFF" + text.replace("\n", "\r\n"), text.replace('\n', '\r'))) {
            assertThat(floorArea(read(form))).isEqualTo(16);
        }
        assertThat(floorArea(Levels.read(Files.writeString(folder.resolve("wide.OBJ"), text, UTF_16))))
                .isEqualTo(16);
    }

    @Test
    void objectsAndGroupsAreLayers() throws IOException {
        String text = SQUARE + "o Big hall\ng floor a\nf 1 2 3\ng floor b\nf 1 3 4\n";

        assertThat(floorArea(read(text, "big hall"))).isEqualTo(16);
        assertThat(floorArea(read(text, "floor", "!b"))).isEqualTo(8);
    }

    @Test
    void theStartIsNeverInsideAClosedMesh() throws IOException {
        // The middles of both floor triangles lie under a lid that faces up.
        Level3 level = read(SQUARE + "f 1 2 3 4\nv 0 5 0\nv 0 5 3.9\nv 3.9 5 3.9\nv 3.9 5 0\nf 5 6 7 8");
        World3 world = level.world();

        assertThat(level.spawn(world, Presets.modern()).y()).isCloseTo(5, within(0.01));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "f 1 2 5|line 5: a face needs at least three corners among the 4 vertices",
                "f 1 2|line 5: a face needs",
                "f 0 1 2|line 5: expected vertex numbers from 1",
                "v 1 2|line 5: a vertex needs three numbers",
                "v 1 2 1e40|line 5: a vertex needs three numbers",
                "v 1,5 2 3|line 5: expected numbers, with spaces between them and . as the decimal mark",
                "v 1 2 3.3.3|line 5: expected numbers",
                "f 1 2 99999999999|line 5: expected vertex numbers",
                "s 1|there is no face with an area"
            })
    void aBrokenFileIsRefusedWithItsLine(String line, String message) {
        assertThatThrownBy(() -> read(SQUARE + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
