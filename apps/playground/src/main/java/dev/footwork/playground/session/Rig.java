package dev.footwork.playground.session;

import dev.footwork.core.Snapshot;
import dev.footwork.gear.Aim;
import dev.footwork.gear.AimSettings;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Arena3;
import dev.footwork.playground.level.Command;
import dev.footwork.playground.level.ExactRunner;
import dev.footwork.playground.level.Feel;
import dev.footwork.playground.level.Place;
import dev.footwork.playground.level.Pose;
import dev.footwork.playground.level.Runner;
import dev.footwork.playground.level.Runner3;
import org.jspecify.annotations.Nullable;

/** A runner with its gear: all that a tick changes. */
public final class Rig {
    private final Runner<?> runner;
    private final @Nullable Gear gear;
    private Feel feel;
    private AimSettings aim;

    Rig(Arena arena, Feel feel, AimSettings aim, Place start, double rate) {
        this.feel = feel;
        this.aim = aim;
        runner = arena.spawn(feel, start, rate);
        gear = arena instanceof Arena3 arena3 ? new Gear(arena3, (Runner3<?>) runner, aim, start.yaw()) : null;
    }

    public Runner<?> runner() {
        return runner;
    }

    /** There is none in 2D. */
    public @Nullable Gear gear() {
        return gear;
    }

    public Feel feel() {
        return feel;
    }

    AimSettings aim() {
        return aim;
    }

    boolean retune(Feel wanted) {
        if (!runner.retune(wanted)) {
            return false;
        }
        feel = wanted;
        return true;
    }

    void retune(AimSettings wanted) {
        aim = wanted;
        if (gear != null) {
            gear.tune(wanted);
        }
    }

    /** Plays a tick for the first time. The gear decides where the character faces. */
    Tick play(Intent intent) {
        if (gear == null) {
            return move(intent, intent.command(0, 0));
        }
        gear.step(intent);
        Command command = intent.command(gear.aim().yaw(), gear.aim().pitch());
        if (!(runner instanceof ExactRunner exact)) {
            return move(intent, command);
        }
        double gained = exact.strafing().gained();
        double possible = exact.strafing().possible();
        exact.score(command);
        return move(
                intent,
                command,
                exact.strafing().gained() - gained,
                exact.strafing().possible() - possible);
    }

    /** Plays a tick whose command is known: from the past, from a recording, or from the one that a ghost follows. */
    Tick repeat(Intent intent, Command command) {
        if (gear != null) {
            gear.step(intent);
            Aim upperBody = gear.aim();
            if (upperBody.yaw() != command.yaw() || upperBody.pitch() != command.pitch()) {
                upperBody.face(command.yaw(), command.pitch());
            }
        }
        return move(intent, command);
    }

    Snapshot save() {
        var state = new Snapshot();
        runner.writeState(state);
        if (gear != null) {
            gear.writeState(state);
        }
        return state;
    }

    void restore(Snapshot state) {
        state.rewind();
        runner.readState(state);
        if (gear != null) {
            gear.readState(state);
        }
    }

    /** Takes over the items and the pitch of the rig before it. */
    void inherit(Rig before) {
        if (gear != null && before.gear != null) {
            var items = new Snapshot();
            before.gear.writeItems(items);
            gear.aim().face(gear.aim().yaw(), before.gear.aim().pitch());
            gear.readItems(items);
        }
    }

    private Tick move(Intent intent, Command command) {
        return move(intent, command, 0, 0);
    }

    private Tick move(Intent intent, Command command, double gained, double possible) {
        runner.step(command);
        if (gear != null) {
            gear.wear();
        }
        Pose pose = runner.pose();
        Place at = pose.place();
        return new Tick(
                intent,
                command,
                (float) at.x(),
                (float) at.y(),
                (float) at.z(),
                (float) pose.speed(),
                (float) gained,
                (float) possible);
    }
}
