package dev.footwork.motion.parkour;

import dev.footwork.motion.Character3;
import dev.footwork.motion.Event;
import dev.footwork.motion.Input3;
import dev.footwork.motion.MotionSettings;
import dev.footwork.motion.Presets;
import dev.footwork.motion.scenes.Stage;
import dev.footwork.motion.scenes.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A {@link Walker}, which fails on any overlap, that also keeps a log of moves and signals. */
final class Traceur {
    final Walker body;
    final Character3 hero;
    final Input3 input;
    final List<String> log = new ArrayList<>();
    double highest = Double.NEGATIVE_INFINITY;
    boolean hitWall;

    Traceur(Stage stage, double x, double y, double z) {
        this(stage, Presets.parkour(), x, y, z);
    }

    Traceur(Stage stage, MotionSettings settings, double x, double y, double z) {
        body = stage.spawn(settings, x, y, z).amongPlatforms();
        hero = body.hero();
        input = body.input();
    }

    /** Faces along (x, z) and holds forward. */
    Traceur go(double x, double z) {
        body.walk(x, z);
        return this;
    }

    Traceur move(double side, double forward) {
        input.move(side, forward);
        return this;
    }

    Traceur jump(boolean held) {
        input.jump(held);
        return this;
    }

    Traceur tapJump() {
        return jump(true).run(1).jump(false).run(1);
    }

    Traceur tapCrouch() {
        input.crouch(true);
        run(1).input.crouch(false);
        return this;
    }

    Traceur run(int ticks) {
        body.run(ticks, this::observe);
        return this;
    }

    Traceur until(BooleanSupplier done) {
        for (int tick = 0; !done.getAsBoolean(); tick++) {
            body.expect(tick < 1200, "to get there, after " + log);
            run(1);
        }
        return this;
    }

    Traceur until(String state) {
        return until(() -> hero.state().equals(state));
    }

    Traceur untilLanded() {
        return run(1).until(() -> hero.isGrounded() && hero.parkour().action() == null);
    }

    Refusal check(Action action) {
        return hero.parkour().check(action);
    }

    private void observe() {
        highest = Math.max(highest, body.y());
        hitWall |= body.has(Event.Type.HIT_WALL);
        for (int i = 0; i < hero.events().size(); i++) {
            Event event = hero.events().get(i);
            if (event.type() == Event.Type.MOVE_STARTED || event.type() == Event.Type.MOVE_SIGNAL) {
                log.add(event.name());
            }
        }
    }
}
