package dev.footwork.tas.edit;

import dev.footwork.doom.Command;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Sets, inserts, deletes, copies and splices tics, for all players at once or for one alone. Each method returns a new
 * demo, and throws {@link IllegalArgumentException} with a message for the user if the tics do not exist.
 */
public final class TicEditor {
    private static final int ALL = -1;

    private final Demo demo;
    private final int onlySlot;

    private TicEditor(Demo demo, int onlySlot) {
        this.demo = demo;
        this.onlySlot = onlySlot;
    }

    /** Moves all players' tics together. Given commands go to the viewing player. */
    public static TicEditor of(Demo demo) {
        return new TicEditor(demo, ALL);
    }

    /** Leaves the other players' commands on their tics. Whoever runs out of commands first waits. */
    public static TicEditor ofPlayer(Demo demo, int slot) {
        if (!demo.hasPlayer(slot)) {
            throw new IllegalArgumentException("player " + (slot + 1) + " is not in the game");
        }
        return new TicEditor(demo, slot);
    }

    /** Gives each tic of a range the same command. The range may run past the end, but must not leave a hole. */
    public Demo set(TicRange range, Command command) {
        TicRange.after(range.first() - 1).within(demo.tics());
        checkLength(range.last());
        return demo.withCommands(range.first() - 1, editedSlot(), Collections.nCopies(range.length(), command));
    }

    /** Inserts tics with one command, so that they become the tics of {@code range}. */
    public Demo insert(TicRange range, Command command) {
        checkLength(range.last());
        return replace(
                TicRange.after(range.first() - 1),
                slot -> Collections.nCopies(range.length(), slot == editedSlot() ? command : Command.WAIT));
    }

    public Demo delete(TicRange range) {
        return replace(range, slot -> List.of());
    }

    /** Inserts a copy of a range after a tic. */
    public Demo copy(TicRange range, int afterTic) {
        return splice(TicRange.after(afterTic), demo, range);
    }

    /** Replaces a range by a range of another demo, of any length. The result has longtics if either has. */
    public Demo splice(TicRange range, Demo other, TicRange otherRange) {
        Demo part = other.slice(otherRange.within(other.tics()).first() - 1, otherRange.last());
        var editor = new TicEditor(other.longtics() ? demo.withLongtics() : demo, onlySlot);
        return editor.replace(range, slot -> {
            if (part.hasPlayer(slot)) {
                return part.commands(slot);
            }
            return slot == editedSlot()
                    ? part.commands(part.viewSlot())
                    : Collections.nCopies(part.tics(), Command.WAIT);
        });
    }

    private Demo replace(TicRange range, IntFunction<List<Command>> replacement) {
        range.within(demo.tics());
        Demo changed = demo.slice(0, range.first() - 1);
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (demo.hasPlayer(slot)) {
                List<Command> track = new ArrayList<>(demo.commands(slot));
                if (onlySlot == ALL || onlySlot == slot) {
                    track.subList(range.first() - 1, range.last()).clear();
                    track.addAll(range.first() - 1, replacement.apply(slot));
                }
                checkLength(track.size());
                changed = changed.withCommands(0, slot, track);
            }
        }
        return changed;
    }

    private int editedSlot() {
        return onlySlot == ALL ? demo.viewSlot() : onlySlot;
    }

    private static void checkLength(int tics) {
        if (tics > Demo.MOST_TICS) {
            throw new IllegalArgumentException("the demo would pass the limit of " + Demo.MOST_TICS + " tics");
        }
    }
}
