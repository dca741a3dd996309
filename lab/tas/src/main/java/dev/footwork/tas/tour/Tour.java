package dev.footwork.tas.tour;

import dev.footwork.doom.Command;
import dev.footwork.doom.Phase;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Fixed;
import dev.footwork.search.Limits;
import dev.footwork.tas.search.Answer;
import dev.footwork.tas.search.Exhaustive;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.GoalText;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Ranges;
import dev.footwork.tas.search.Start;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Turns {@link TourMap#missedRun} into a glide, by an ordinary search of one tic, and runs on to the exit.
 *
 * @param demo the whole run
 * @param exitTic the tic that ends the level
 */
public record Tour(Problem problem, Answer answer, Demo demo, int exitTic) {
    /** Every input of one tic. */
    public static final String RANGES = "-50:50/-50:50/-128:127";

    /** On the slot's centre line, and past its mouth. */
    public static final String GOAL = "y==" + TourMap.GAP_Y + ",x>" + TourMap.MOUTH_X;

    private static final int LAST_RUNNING_X = 860 * Fixed.UNIT;
    private static final int MOST_TICS = 200;
    /** Lets a viewer read the time. */
    private static final int TICS_AFTER_EXIT = 5 * 35;

    /** Searches the missed run, loaded with {@link TourMap#wad}. */
    public static Tour of(LoadedRun missed) {
        Start start = Start.after(missed, TourMap.RUN_UP_TICS, 0);
        var text = new GoalText(start, false);
        Goal goal = text.addTo(Goal.ANYTHING, "tour", GOAL).preferring(Objective.most(text.measure("tour", "x")));
        var ranges = new Ranges(missed.demo(), start.tic(), 0, false);
        var problem = new Problem(start, ranges.parse("tour", RANGES), goal);
        Answer answer = Exhaustive.search(problem, Set.of(Exhaustive.Option.COUNT), Limits.none());
        Outcome glide = Outcome.confirm(problem, answer);
        Game game = glide.game();
        Demo head = glide.demo().slice(0, game.tic());
        List<Command> rest = runToTheExit(game);
        rest.addAll(Collections.nCopies(TICS_AFTER_EXIT, Command.WAIT));
        return new Tour(problem, answer, head.withCommands(head.tics(), 0, rest), game.tic());
    }

    /** SR50 to the east, and then a press on the switch. */
    private static List<Command> runToTheExit(Game game) {
        var commands = new ArrayList<Command>();
        Thing body = game.player(0).body();
        while (game.phase() == Phase.LEVEL && game.tic() < MOST_TICS) {
            Command command = body.x() < LAST_RUNNING_X
                    ? Command.move(50, 50, stepsTo(Angles.DEG_45, body))
                    : Command.move(50, 0, stepsTo(0, body)).withButtons(game.tic() % 2 * Command.USE);
            commands.add(command);
            game.step(new TicInput().set(0, command));
        }
        return commands;
    }

    private static int stepsTo(int angle, Thing body) {
        return (angle - body.angle()) >> 24;
    }
}
