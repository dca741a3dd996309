package dev.footwork.cli.doom;

import static dev.footwork.cli.doom.Units.count;

import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.text.StartLine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A demo's header, inputs and footer. */
record DemoFacts(
        String kind,
        String file,
        int version,
        boolean longtics,
        int tics,
        int episode,
        int map,
        int skill,
        int deathmatch,
        List<String> options,
        int viewPlayer,
        List<Player> players,
        @Nullable String port,
        List<String> commandLine,
        String start)
        implements Facts {

    /** How many tics have each kind of input. */
    record Player(int player, long moving, long sr50, long sr50WithTurn, long turbo, long fire, long use) {
        static Player of(Demo demo, int slot) {
            List<Command> commands = demo.commands(slot);
            Predicate<Command> sr50 = command -> Math.abs(command.strafe()) == Demo.FULL_SPEED;
            return new Player(
                    slot + 1,
                    tally(commands, command -> speed(command) > 0),
                    tally(commands, sr50),
                    tally(commands, sr50.and(command -> command.turn() != 0)),
                    tally(commands, command -> speed(command) > Demo.FULL_SPEED),
                    tally(commands, command -> presses(command, Command.FIRE)),
                    tally(commands, command -> presses(command, Command.USE)));
        }

        String line() {
            return "Player " + player + "   moves on " + count(moving, "tic") + ", fires on " + fire + ", uses on "
                    + use
                    + "; strafe 50 on " + sr50 + ", " + sr50WithTurn + " of them turning"
                    + (turbo > 0 ? "; turbo on " + turbo : "");
        }

        private static int speed(Command command) {
            return Math.max(Math.abs(command.forward()), Math.abs(command.strafe()));
        }

        private static boolean presses(Command command, int button) {
            return (command.buttons() & (Command.EVENT | button)) == button;
        }

        private static long tally(List<Command> commands, Predicate<Command> test) {
            return commands.stream().filter(test).count();
        }
    }

    static DemoFacts of(String file, Demo demo) {
        GameSetup setup = demo.setup(2);
        return new DemoFacts(
                "demo",
                file,
                demo.version(),
                demo.longtics(),
                demo.tics(),
                setup.episode(),
                setup.map(),
                setup.skill(),
                setup.deathmatch(),
                setup.options().stream().sorted().map(StartLine::nameOf).toList(),
                demo.viewSlot() + 1,
                IntStream.range(0, TicInput.SLOTS)
                        .filter(demo::hasPlayer)
                        .mapToObj(slot -> Player.of(demo, slot))
                        .toList(),
                demo.footer().port().orElse(null),
                demo.footer().arguments(),
                StartLine.describe(setup));
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add("Demo       " + file);
        lines.add("Format     " + (longtics ? "Doom 1.9 with longtics" : "Doom 1." + version % 100));
        lines.add("Start      episode " + episode + ", map " + map + ", " + start
                + (players.size() > 1 ? ", seen by player " + viewPlayer : ""));
        lines.add("Length     " + count(tics, "tic") + " (" + Units.time(tics) + ")");
        players.forEach(player -> lines.add(player.line()));
        lines.add("Port       " + (port == null ? "not named" : port));
        lines.add("Footer     "
                + (commandLine.isEmpty()
                        ? "none, so the demo does not say which WADs or complevel it needs"
                        : String.join(" ", commandLine)));
        return lines;
    }
}
