package dev.footwork.cli.doom;

import dev.footwork.doom.GameSetup;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Observer;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One level's kills as dsda-doom reports them. Unlike the game, it takes a kill back when an arch-vile raises the
 * monster, leaves out what the final boss spawned, and in co-op gives a player the kills that no player made.
 */
final class KillCount implements Observer {
    private static final int NOBODY = -1;

    private record Death(Thing monster, @Nullable Player killer) {}

    private final Game game;
    private final List<Death> deaths = new ArrayList<>();
    private final List<Thing> corpses = new ArrayList<>();
    /** For a monster that turned on an attacker, the player's body that it was after before. */
    private final IdentityHashMap<Thing, Thing> formerPrey = new IdentityHashMap<>();

    private final int[] given = new int[TicInput.SLOTS];
    private final int[] takenBack = new int[TicInput.SLOTS];

    private KillCount(Game game) {
        this.game = game;
    }

    static KillCount watching(Game game) {
        var count = new KillCount(game);
        game.observe(count);
        return count;
    }

    int of(int slot) {
        return game.player(slot).kills() + given[slot] - takenBack[slot];
    }

    @Override
    public void damaged(Thing victim, @Nullable Thing inflictor, int amount, int pushX, int pushY) {
        if (!victim.has(Flags.COUNTKILL)) {
            return;
        }
        // A missile, a barrel or a flame has its owner as its target.
        Thing source = inflictor == null || inflictor.has(Flags.SHOOTABLE) ? inflictor : inflictor.target();
        if (amount >= victim.health()) {
            deaths.add(new Death(victim, source == null ? null : source.player()));
        } else if (source != null && turnsOn(victim, source) && slotOf(formerPrey.get(victim)) == NOBODY) {
            formerPrey.put(victim, victim.target());
        }
    }

    void endTic() {
        for (int index = corpses.size() - 1; index >= 0; index--) {
            Thing corpse = corpses.get(index);
            if (!corpse.isPresent()) {
                formerPrey.remove(corpses.remove(index));
            } else if (corpse.health() > 0 || diedAgain(corpse)) {
                corpses.remove(index);
                takeOneBack();
            }
        }
        deaths.forEach(this::count);
        deaths.clear();
    }

    private boolean diedAgain(Thing corpse) {
        return !deaths.isEmpty() && deaths.stream().anyMatch(death -> death.monster() == corpse);
    }

    private void count(Death death) {
        Player killer = death.killer();
        int slot = killer == null ? 0 : killer.slot;
        if (killer == null && (game.setup.hasPlayer(1) || game.setup.has(GameSetup.Option.SOLO_NET))) {
            if (game.setup.deathmatch() != 0) {
                return;
            }
            slot = slotOf(formerPrey.get(death.monster()));
            slot = slot == NOBODY ? Integer.numberOfTrailingZeros(game.setup.players()) : slot;
            given[slot]++;
        }
        if (death.monster().spot() < 0) {
            takenBack[slot]++;
        } else {
            corpses.add(death.monster());
        }
    }

    private void takeOneBack() {
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (game.player(slot).kills() + given[slot] > 0) {
                takenBack[slot]++;
                return;
            }
        }
    }

    private static boolean turnsOn(Thing monster, Thing source) {
        return source != monster
                && source.type() != Types.ARCH_VILE
                && (monster.threshold() == 0 || monster.type() == Types.ARCH_VILE);
    }

    private static int slotOf(@Nullable Thing body) {
        Player player = body == null || body.health() <= 0 ? null : body.player();
        return player == null ? NOBODY : player.slot;
    }
}
