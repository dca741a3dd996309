package dev.footwork.motion.course;

import dev.footwork.motion.Input3;
import java.util.ArrayList;
import java.util.List;

/** The recorded run of the {@link Course}. The tests' CoursePilot prints a new table. */
final class CourseRun {
    /** Ticks, side, forward, yaw, jump and crouch. */
    private static final int[][] ROWS = {
        {53, 0, 1, 0, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {103, 0, 1, 0, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {117, 0, 1, 0, 0, 0},
        {10, 0, 0, 0, 0, 0},
        {40, 0, 0, 0, 1, 0},
        {73, 0, 1, 0, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {99, 0, 1, 0, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {11, 0, 1, 0, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {131, 0, 1, 0, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {16, 0, 1, 0, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {56, 0, 1, 0, 0, 0},
        {35, 0, 1, -25, 0, 0},
        {36, 0, 1, 0, 0, 0},
        {95, 0, 1, 0, 1, 0},
        {65, 0, 1, 0, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {26, 0, 1, 0, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {1, 0, 1, 0, 0, 0},
        {42, 0, 1, 37, 0, 0},
        {46, 0, 1, 0, 0, 0},
        {78, 0, 1, -90, 0, 1},
        {235, 1, 0, 90, 0, 0},
        {81, 1, 0, 180, 0, 0},
        {1, 0, 1, 0, 1, 0},
        {70, 0, 1, 0, 0, 0},
        {68, 0, 1, 0, 0, 1},
        {10, 0, 0, 0, 0, 0},
        {1, 0, 0, 0, 0, 1},
        {28, 0, 0, 0, 0, 0},
        {1, 0, 0, 0, 1, 0},
        {1, 0, 0, 0, 0, 0},
        {88, 0, 1, 0, 0, 0},
    };

    private CourseRun() {}

    static List<Input3> inputs() {
        var inputs = new ArrayList<Input3>();
        for (int[] row : ROWS) {
            for (int tick = 0; tick < row[0]; tick++) {
                inputs.add(new Input3()
                        .move(row[1], row[2])
                        .yaw(row[3])
                        .jump(row[4] == 1)
                        .crouch(row[5] == 1));
            }
        }
        return inputs;
    }
}
