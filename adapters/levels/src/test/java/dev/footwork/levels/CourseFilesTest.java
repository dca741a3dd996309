package dev.footwork.levels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.course.Course;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** The course and its recorded run are also files, for the command line. The main method writes them again. */
class CourseFilesTest {
    private static final Path LEVEL = TestData.project("examples/course.obj");
    private static final Path INPUTS = TestData.project("examples/course.tsv");

    public static void main(String[] arguments) throws IOException {
        Files.writeString(LEVEL, level());
        Files.writeString(INPUTS, inputs());
    }

    @Test
    void theFilesAreThoseOfTheBuiltInCourse() {
        assertThat(LEVEL).hasContent(level());
        assertThat(INPUTS).hasContent(inputs());
    }

    @Test
    void theRecordedRunAlsoFinishesOnTheFilesBareTriangles() {
        World3 world = Levels.read(LEVEL).world();
        Character3 hero = world.spawn(Presets.parkour(), 0, 0, 0);
        Course.recordedRun().forEach(world::step);
        assertThat(Course.isFinished(hero.x(), hero.y(), hero.z())).isTrue();
    }

    private static String level() {
        var text = new StringBuilder("# The built-in parkour course of footwork. Start at the origin, facing -Z.\n");
        for (Course.Block block : Course.blocks()) {
            text.append("g ")
                    .append(block.part().name().toLowerCase(Locale.ROOT))
                    .append('\n');
            for (int corner = 0; corner < 8; corner++) {
                text.append("v " + ((corner & 1) == 0 ? block.x0() : block.x1()) + " "
                        + ((corner & 2) == 0 ? block.y0() : block.y1()) + " "
                        + ((corner & 4) == 0 ? block.z0() : block.z1()) + "\n");
            }
            text.append("f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n");
        }
        return text.toString();
    }

    private static String inputs() {
        List<String> rows = Course.recordedRun().stream()
                .map(input -> (int) input.forward() + "\t" + (int) input.side() + "\t" + (int) input.yaw() + "\t"
                        + (input.isHeld(Input3.JUMP) ? 1 : 0) + "\t" + (input.isHeld(Input3.CROUCH) ? 1 : 0) + "\n")
                .toList();
        var text = new StringBuilder("ticks\tforward\tside\tyaw\tjump\tcrouch\n");
        int first = 0;
        for (int i = 1; i <= rows.size(); i++) {
            if (i == rows.size() || !rows.get(i).equals(rows.get(first))) {
                text.append(i - first).append('\t').append(rows.get(first));
                first = i;
            }
        }
        return text.toString();
    }
}
