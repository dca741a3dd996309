package dev.footwork.playground.session;

import dev.footwork.gear.Item;
import dev.footwork.motion.Character3;
import dev.footwork.motion.parkour.Action;
import dev.footwork.motion.parkour.Parkour;
import dev.footwork.motion.parkour.ParkourSettings;
import dev.footwork.playground.level.TunedRunner;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What there is to tell a player about the moves and items within reach. */
public final class Prompts {
    private static final int MAX_MOVES = 3;

    private Prompts() {}

    /** One line for each thing that can be done now, such as {@code vault: press jump}. */
    public static List<String> possible(Rig rig) {
        var lines = new ArrayList<String>();
        Gear gear = rig.gear();
        Item item = gear == null ? null : gear.highlighted();
        if (item != null) {
            lines.add("take the " + item.name() + ": press F");
        }
        if (rig.runner() instanceof TunedRunner runner) {
            Character3 hero = runner.character();
            Set<Action> actions = EnumSet.noneOf(Action.class);
            hero.parkour().options(actions);
            if (hero.speed() > 0 || actions.size() > 1) {
                actions.remove(Action.CHARGED_JUMP); // It is possible nearly everywhere.
            }
            actions.stream()
                    .limit(MAX_MOVES)
                    .forEach(action -> lines.add(words(action.state()) + ": "
                            + hero.settings()
                                    .get(ParkourSettings.trigger(action))
                                    .prompt()));
        }
        return lines;
    }

    /** Why the last move that was asked for did not happen, until another begins. */
    public static Optional<String> refusal(Rig rig) {
        if (!(rig.runner() instanceof TunedRunner runner)) {
            return Optional.empty();
        }
        Parkour parkour = runner.character().parkour();
        return Optional.ofNullable(parkour.refused())
                .map(action ->
                        "no " + words(action.state()) + ": " + parkour.refusal().reason());
    }

    /** A name from the code or from a profile, for reading. */
    public static String words(String name) {
        return name.replace('_', ' ');
    }
}
