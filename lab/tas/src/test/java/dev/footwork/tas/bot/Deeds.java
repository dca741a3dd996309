package dev.footwork.tas.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Phase;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Observer;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Line;
import java.util.BitSet;
import java.util.Locale;

/** Counts what the first player did, over many demos. */
final class Deeds implements Observer {
    private final BitSet specials = new BitSet();
    private final BitSet weapons = new BitSet();
    private Game game;
    private int demos;
    private int demosWithADeath;
    private int tics;
    private int ticsAlive;
    private int kills;
    private int doors;
    private int items;
    private int teleports;
    private int exits;
    private boolean died;
    private int lastKills;
    private Phase lastPhase;

    int demos() {
        return demos;
    }

    void begin(Game newGame) {
        game = newGame;
        game.observe(this);
        demos++;
        died = false;
        lastKills = 0;
        lastPhase = Phase.LEVEL;
    }

    void afterTic() {
        Player player = game.player(0);
        tics++;
        ticsAlive += player.isAlive() ? 1 : 0;
        demosWithADeath += !died && !player.isAlive() ? 1 : 0;
        died |= !player.isAlive();
        kills += Math.max(0, player.kills() - lastKills);
        lastKills = player.kills();
        exits += lastPhase == Phase.LEVEL && game.phase() != Phase.LEVEL ? 1 : 0;
        lastPhase = game.phase();
        weapons.set(player.weapon());
    }

    void assertLively() {
        assertThat(kills).as("kills").isGreaterThan(3 * demos);
        assertThat(doors).as("doors").isGreaterThan(demos);
        assertThat(ticsAlive).as("tics alive").isGreaterThan(tics / 10 * 9);
    }

    @Override
    public void triggered(Thing body, Line line) {
        int number = game.world().terrain.lineSpecials.get(line.index);
        LineSpecial special = LineSpecial.of(number);
        if (special != null && body.player() == game.player(0)) {
            specials.set(number);
            doors += special.effect().name().contains("DOOR") ? 1 : 0;
        }
    }

    @Override
    public void pickedUp(Thing body, Thing item) {
        items += body.player() == game.player(0) ? 1 : 0;
    }

    @Override
    public void teleported(Thing body) {
        teleports += body.player() == game.player(0) ? 1 : 0;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%d demos, %d tics, %d of them alive; %d demos with a death; %d kills, %d items, %d door lines,"
                        + " %d teleports, %d exits; %d kinds of line special, %d weapons",
                demos,
                tics,
                ticsAlive,
                demosWithADeath,
                kills,
                items,
                doors,
                teleports,
                exits,
                specials.cardinality(),
                weapons.cardinality());
    }
}
