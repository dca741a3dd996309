package dev.footwork.tas.tricks;

import dev.footwork.doom.Phase;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.text.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Tells one tic of one player in words: its thrust, each try and what refused it, the slide or fallback, the result. */
public final class TicStory {
    private final List<String> lines = new ArrayList<>();

    private TicStory() {}

    /**
     * The story, as lines for people.
     *
     * @param number from 1 to the demo's length
     * @param slot the player, from 0
     */
    public static List<String> of(LoadedRun run, int number, int slot) {
        if (number < 1 || number > run.demo().tics()) {
            throw new IllegalArgumentException(
                    "The tic must be from 1 to " + run.demo().tics() + ", but is " + number);
        }
        var recorder = new TicRecorder(run, slot);
        recorder.skipTo(number - 1);
        Phase phase = recorder.game().phase();
        Optional<Tic> tic = recorder.record();
        var story = new TicStory();
        String command =
                Notation.format(run.demo().command(number - 1, slot), run.demo().longtics());
        story.add(
                "Tic " + number,
                command + " on " + recorder.game().world().map().name());
        tic.ifPresentOrElse(story::tell, () -> story.add("No move", reasonForNoMove(phase, recorder.game())));
        return List.copyOf(story.lines);
    }

    private static String reasonForNoMove(Phase before, Game game) {
        if (before != Phase.LEVEL) {
            return game.phase() == Phase.LEVEL ? "the level is loaded" : "the game is between levels";
        }
        return game.isPaused() ? "the game is paused" : "the player is reborn";
    }

    private void tell(Tic tic) {
        add("Start", describe(tic.before()));
        if (tic.all(Step.Thrust.class).isEmpty()) {
            add("Thrust", "none: " + reasonForNoThrust(tic.before()));
        }
        tic.steps().forEach(step -> tell(step, tic));
        add("End", describe(tic.after()));
        Point moved = tic.moved();
        add("Moved", moved + ", " + Fixed.inUnits(Fixed.length(moved.x(), moved.y())) + " units");
    }

    private void tell(Step step, Tic tic) {
        if (step instanceof Step.Thrust thrust) {
            add("Thrust", thrust.added() + ", facing " + angle(thrust.angle()));
        } else if (step instanceof Step.Move move) {
            String capped = move.momentum().equals(tic.momentum()) ? "" : ", capped to " + tic.momentum();
            String split = tic.isSplit() ? ": above 15 east or north, so the move is made in two halves" : "";
            add("Momentum", move.momentum() + capped + split);
        } else if (step instanceof Step.Try tried) {
            String verdict = tried.accepted() ? "accepted" : "refused by " + tried.obstacle();
            add("Try", words(tried.purpose()) + ", to " + tried.to() + ": " + verdict);
        } else if (step instanceof Step.Slide slide) {
            add(
                    "Slide",
                    "the rays meet line " + slide.wall().index + " at " + Fixed.inUnits(slide.fraction())
                            + " of the momentum");
        } else if (step instanceof Step.Fallback fallback) {
            add(
                    "Fallback",
                    "the slide " + (fallback.foundWall() ? "failed" : "found no wall") + ", so the momentum stays");
        } else if (step instanceof Step.Moved moved) {
            add("Momentum", moved.momentum() + " is left" + (tic.before().onFloor() ? ", before friction" : ""));
        } else {
            tellEvent(step);
        }
    }

    private void tellEvent(Step step) {
        if (step instanceof Step.Pickup item) {
            add("Item", "takes the " + item.name());
        } else if (step instanceof Step.Trigger trigger) {
            LineSpecial special = LineSpecial.of(trigger.special());
            String effect = special == null ? "" : " (" + words(special.effect()) + ")";
            add("Line", "sets off line " + trigger.line().index + ", special " + trigger.special() + effect);
        } else if (step instanceof Step.Use use) {
            add("Use", use.line() == null ? "reaches no special line" : "reaches line " + use.line().index);
        } else if (step instanceof Step.Teleport teleport) {
            add("Teleport", "to " + teleport.to());
        } else if (step instanceof Step.Hurt hurt) {
            add("Damage", hurt.amount() + " from " + hurt.by() + ", which pushes by " + hurt.push());
        }
    }

    private static String reasonForNoThrust(Tic.Pose start) {
        if (!start.alive()) {
            return "the player is dead";
        }
        if (start.frozen()) {
            return "the player is still held by a teleport";
        }
        return start.onFloor() ? "the command has no movement" : "the player is in the air";
    }

    private static String describe(Tic.Pose pose) {
        String air = pose.onFloor() ? "" : " in the air, rising by " + Fixed.inUnits(pose.momZ());
        return pose.at() + ", z " + Fixed.inUnits(pose.z()) + air + ", momentum " + pose.momentum();
    }

    private static String angle(int raw) {
        double steps = (double) Integer.toUnsignedLong(raw) / (1 << 24);
        return String.format(Locale.ROOT, steps == Math.rint(steps) ? "%.0f/256" : "%.6f/256", steps);
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private void add(String label, String text) {
        lines.add(String.format(Locale.ROOT, "%-10s %s", label, text));
    }
}
