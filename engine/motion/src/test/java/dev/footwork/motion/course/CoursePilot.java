package dev.footwork.motion.course;

import dev.footwork.motion.Character3;
import dev.footwork.motion.Input3;
import dev.footwork.motion.Presets;
import dev.footwork.motion.World3;
import dev.footwork.motion.parkour.Scheme;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Plays the course by what it sees, under either scheme. Its main method prints the table of {@link CourseRun}. */
final class CoursePilot {
    final List<Input3> inputs = new ArrayList<>();
    final Character3 hero;

    private final World3 world = World3.of(Course.shape());
    private final Input3 input = new Input3();
    private final boolean keys;

    CoursePilot(Scheme scheme) {
        keys = scheme == Scheme.KEYS;
        hero = world.spawn(scheme.applyTo(Presets.parkour()), 0, 0, 0);
    }

    public static void main(String[] arguments) {
        List<String> rows = new CoursePilot(Scheme.ONE_BUTTON)
                .fly().inputs.stream()
                        .map(one -> (int) one.side() + ", " + (int) one.forward() + ", " + (int) one.yaw() + ", "
                                + (one.isHeld(Input3.JUMP) ? 1 : 0) + ", " + (one.isHeld(Input3.CROUCH) ? 1 : 0))
                        .toList();
        int first = 0;
        for (int i = 1; i <= rows.size(); i++) {
            if (i == rows.size() || !rows.get(i).equals(rows.get(first))) {
                System.out.println("        {" + (i - first) + ", " + rows.get(first) + "},");
                first = i;
            }
        }
    }

    CoursePilot fly() {
        input.move(0, 1);
        runTo(-5).tapJump();
        runTo(-15.4).tapJump().landOn(1.7);
        crossTheGap();
        runTo(-35.3).tapJump().runTo(-36.5).tapJump().landOn(5.5);
        runTo(-41.3).tapJump().until(() -> hero.vy() < 0.5).kick(0, 1).landOn(9.65);
        runTheWall();
        runTo(-65.9).tapJump().runTo(-68.6).kick(1, 0);
        input.move(0, 1).yaw(37);
        landOn(8.65);
        roundTheHouse();
        downTheShaft();
        return this;
    }

    private void crossTheGap() {
        runTo(-23.6);
        input.move(0, 0);
        pause(10);
        input.jump(true);
        pause(40);
        input.move(0, 1).jump(false);
        pause(1);
        input.jump(keys);
        until("hang").pause(15).kick(0, 1).landOn(1.7);
    }

    private void runTheWall() {
        input.yaw(-25);
        until(() -> hero.x() > 1.4);
        input.yaw(0);
        runTo(-49.9);
        input.jump(true);
        pause(1);
        if (keys) { // The jump leaves on release, and a second press holds on to the wall.
            input.jump(false);
            pause(1);
            input.jump(true);
        }
        until("wall_run").landOn(8.65);
        input.jump(false);
    }

    private void roundTheHouse() {
        input.yaw(0);
        runTo(-77.5);
        input.yaw(-90).crouch(true);
        until("hang");
        input.yaw(90).crouch(false).move(1, 0);
        until("corner");
        input.yaw(180);
        until(() -> hero.x() < -2.5);
        input.yaw(0).move(0, 1);
        tapJump().landOn(6.65);
    }

    private void downTheShaft() {
        runTo(-92);
        input.crouch(true);
        until("hang");
        input.crouch(false).move(0, 0);
        pause(10);
        input.crouch(true);
        pause(1);
        input.crouch(false);
        until(() -> hero.y() < 2.4).kick(0, -1);
        input.move(0, 1);
        until(() -> hero.z() < -101 && hero.isGrounded());
    }

    /** The jump button, or under the other scheme the key that points at the wall. */
    private CoursePilot kick(int side, int forward) {
        if (!keys) {
            return tapJump();
        }
        input.move(0, 0).jump(false);
        pause(1);
        input.move(side, forward);
        return pause(1);
    }

    private CoursePilot tapJump() {
        input.jump(true);
        pause(1);
        input.jump(false);
        return pause(1);
    }

    private CoursePilot runTo(double z) {
        return until(() -> hero.z() <= z);
    }

    private CoursePilot landOn(double y) {
        return until(() -> hero.isGrounded()
                && Math.abs(hero.y() - y) < 0.01
                && hero.parkour().action() == null);
    }

    private CoursePilot until(String state) {
        return until(() -> hero.state().equals(state));
    }

    private CoursePilot until(BooleanSupplier done) {
        for (int tick = 0; !done.getAsBoolean(); tick++) {
            if (tick == 600 || Course.hasFallen(hero.y())) {
                throw new AssertionError("the pilot is lost at " + hero.x() + ", " + hero.y() + ", " + hero.z());
            }
            pause(1);
        }
        return this;
    }

    private CoursePilot pause(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step(input);
            inputs.add(new Input3().set(input));
        }
        return this;
    }
}
