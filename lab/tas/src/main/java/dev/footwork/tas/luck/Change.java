package dev.footwork.tas.luck;

import dev.footwork.doom.Command;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.rules.Weapon;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One small change to a run.
 *
 * @param tic counted from 0 at the start of the search
 */
record Change(Kind kind, int tic, int amount) {
    private static final List<Kind> KINDS = List.of(Kind.values());
    /** A look aside lasts about as long as it takes a gun to go off. */
    private static final int GLANCE_TICS = 5;

    enum Kind {
        FORWARD,
        STRAFE,
        GLANCE,
        HOLD_FIRE,
        FIRE,
        WEAPON;

        int[] amounts() {
            return switch (this) {
                case FORWARD, STRAFE -> new int[] {1, -1, 4, -4, 16, -16};
                case GLANCE -> new int[] {1, -1, 3, -3};
                case HOLD_FIRE -> new int[] {1, 2, 4, 8, 16};
                case FIRE -> new int[] {1, 4};
                case WEAPON ->
                    IntStream.rangeClosed(Weapon.FIST, Weapon.CHAINSAW).toArray();
            };
        }
    }

    static Change unpack(long move) {
        return new Change(KINDS.get((int) (move >> 32)), (char) (move >> 16), (short) move);
    }

    long pack() {
        return (long) KINDS.indexOf(kind) << 32 | (long) tic << 16 | (amount & 0xFFFF);
    }

    /** What disturbs the rest of the run least is cheapest. Any one change is cheaper than two. */
    int cost() {
        return 100
                + switch (kind) {
                    case FORWARD, STRAFE -> 4 + Math.abs(amount);
                    case GLANCE -> 2 * Math.abs(amount);
                    case HOLD_FIRE -> amount;
                    case FIRE -> 24 + amount;
                    case WEAPON -> 32;
                };
    }

    /** Whether it would alter a run, and keep its speeds legal. */
    boolean suits(List<Command> run) {
        Command command = run.get(tic);
        return (command.buttons() & Command.EVENT) == 0
                && switch (kind) {
                    case FORWARD -> Math.abs(command.forward() + amount) <= Demo.FULL_SPEED;
                    case STRAFE -> Math.abs(command.strafe() + amount) <= Demo.FULL_SPEED;
                    case GLANCE -> tic + GLANCE_TICS < run.size();
                    case HOLD_FIRE -> (command.buttons() & Command.FIRE) != 0;
                    case FIRE -> (command.buttons() & Command.FIRE) == 0;
                    case WEAPON -> (command.buttons() & Command.CHANGE_WEAPON) == 0;
                };
    }

    void applyTo(List<Command> run) {
        Command it = run.get(tic);
        switch (kind) {
            case FORWARD -> run.set(tic, new Command(it.forward() + amount, it.strafe(), it.turn(), it.buttons()));
            case STRAFE -> run.set(tic, new Command(it.forward(), it.strafe() + amount, it.turn(), it.buttons()));
            case GLANCE -> {
                run.set(tic, turned(it, amount));
                run.set(tic + GLANCE_TICS, turned(run.get(tic + GLANCE_TICS), -amount));
            }
            case HOLD_FIRE, FIRE -> {
                for (int at = tic; at < Math.min(run.size(), tic + amount); at++) {
                    run.set(at, firing(run.get(at), kind == Kind.FIRE));
                }
            }
            case WEAPON -> {
                int kept = it.buttons() & (Command.FIRE | Command.USE);
                run.set(tic, it.withButtons(kept | Command.CHANGE_WEAPON | amount << Command.WEAPON_SHIFT));
            }
        }
    }

    /** @param ticsBefore those of the demo before the search */
    String inWords(int ticsBefore) {
        String signed = (amount > 0 ? "+" : "") + amount;
        String lasting = " for " + amount + (amount == 1 ? " tic" : " tics");
        return "tic " + (ticsBefore + tic + 1) + ": "
                + switch (kind) {
                    case FORWARD -> "forward " + signed;
                    case STRAFE -> "strafe " + signed;
                    case GLANCE -> "turn " + signed + ", and back " + GLANCE_TICS + " tics later";
                    case HOLD_FIRE -> "no fire" + lasting;
                    case FIRE -> "fire" + lasting;
                    case WEAPON -> "weapon " + (amount + 1);
                };
    }

    static Command firing(Command command, boolean fires) {
        boolean isEvent = (command.buttons() & Command.EVENT) != 0;
        return isEvent
                ? command
                : command.withButtons((command.buttons() & ~Command.FIRE) | (fires ? Command.FIRE : 0));
    }

    private static Command turned(Command it, int steps) {
        return new Command(it.forward(), it.strafe(), (short) (it.turn() + steps * Command.TURN_STEP), it.buttons());
    }
}
