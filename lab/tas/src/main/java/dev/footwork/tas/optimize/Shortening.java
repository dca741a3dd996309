package dev.footwork.tas.optimize;

import dev.footwork.doom.Command;
import dev.footwork.doom.demo.Demo;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Start;
import java.util.List;
import java.util.OptionalInt;

/**
 * What became of a part of a demo.
 *
 * @param start its run holds the old demo
 * @param commands the faster ones; none if nothing faster was found
 */
public record Shortening(Start start, int oldTics, boolean exits, List<Command> commands) {
    public Shortening {
        commands = List.copyOf(commands);
    }

    public boolean isFaster() {
        return !commands.isEmpty();
    }

    public int newTics() {
        return isFaster() ? commands.size() : oldTics;
    }

    /** The tics of the demo after the part. */
    public int laterTics() {
        return old().tics() - start.tic() - oldTics;
    }

    /** The demo with the faster part in it. Within a level, the first later tic turns back to the old facing. */
    public Demo demo() {
        if (!isFaster()) {
            return old();
        }
        int newEnd = start.tic() + newTics();
        Demo joined =
                start.demoWith(commands).slice(0, newEnd).followedBy(old().slice(start.tic() + oldTics, old().tics()));
        if (exits || laterTics() == 0) {
            return joined;
        }
        int off = after(old(), start.tic() + oldTics).player().body().angle()
                - after(joined, newEnd).player().body().angle();
        int step = joined.longtics() ? 1 : Command.TURN_STEP;
        Command next = joined.command(newEnd, start.slot());
        int turn = (short) (next.turn() + Math.floorDiv((off >> 16) + step / 2, step) * step);
        return joined.withCommands(
                newEnd, start.slot(), List.of(new Command(next.forward(), next.strafe(), turn, next.buttons())));
    }

    /** The first later tic of the new demo after which the player is not as after the same command of the old one. */
    public OptionalInt firstChangedTic() {
        Start before = after(old(), start.tic() + oldTics);
        Start now = after(demo(), start.tic() + newTics());
        for (int tic = 0; tic < laterTics(); tic++) {
            before.game().step(before.inputAt(tic));
            now.game().step(now.inputAt(tic));
            if (Outcome.differ(before.game(), now.game(), start.slot())) {
                return OptionalInt.of(now.game().tic());
            }
        }
        return OptionalInt.empty();
    }

    private Demo old() {
        return start.run().demo();
    }

    private Start after(Demo demo, int tic) {
        return Start.after(start.run().withDemo(demo), tic, start.slot());
    }
}
