package dev.footwork.doom.play;

import dev.footwork.doom.Phase;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.States;
import dev.footwork.doom.rules.ThingType;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.rules.Weapon;
import dev.footwork.doom.space.Area;
import dev.footwork.doom.space.Vicinity;

/**
 * Proves that for some tics the rest of the game cannot touch a player who stays inside an area, presses neither fire
 * nor use, and sets off no line. Then the player can be moved alone, against a world that stands still.
 *
 * <p>The argument: the player's own weapon and body do nothing (here), and no thinker that has a turn in those tics can
 * hurt anything or change what is in the area ({@link Threats}). So no other thinker is woken, and the bounds hold to
 * the end. When in doubt the answer is no, which costs only time.
 */
public final class Calm {
    /** How far a player's move must be free of the rest of the game. */
    public enum Scope {
        /** Only x and y are wanted. They are settled once the body has had its turn in the last tic. */
        POSITION,
        MOVEMENT,
        /** Also health and all that the player carries and counts. */
        POSSESSIONS
    }

    /** With any of these, or without DROPOFF, a body does not move as a player does. */
    private static final int ODD_FLAGS = Flags.JUSTATTACKED
            | Flags.NOGRAVITY
            | Flags.NOCLIP
            | Flags.FLOAT
            | Flags.TELEPORT
            | Flags.MISSILE
            | Flags.CORPSE
            | Flags.SKULLFLY;

    /** With any of these, a thing can meet another or come back to life. */
    private static final int ACTIVE_FLAGS = Flags.SOLID
            | Flags.SPECIAL
            | Flags.SHOOTABLE
            | Flags.MISSILE
            | Flags.SKULLFLY
            | Flags.PICKUP
            | Flags.COUNTKILL;

    private final World world;
    private final Player player;
    private final Scope scope;
    private final Forecast forecast;
    private final Threats threats;
    private final boolean isPossible;

    public Calm(Player player, World world, Vicinity vicinity, Scope scope) {
        this.world = world;
        this.player = player;
        this.scope = scope;
        forecast = new Forecast(world.game.rules.states());
        threats = new Threats(world, vicinity, forecast);
        isPossible = isAlone() && hasTameRules() && leavesHarmlessTraces();
    }

    /** Whether the calm is certain to last {@code tics} from the present state. */
    public boolean lasts(int tics, Area area) {
        Game game = world.game;
        if (!isPossible || game.world() != world || game.phase() != Phase.LEVEL || game.isPaused()) {
            return false;
        }
        Thing body = player.body();
        // The vicinity, and all that is remembered about walls, go by the map's own grid.
        return world.terrain.grid.isIntact()
                && player.isAlive()
                && body.reaction() == 0
                && !body.has(ODD_FLAGS)
                && body.has(Flags.DROPOFF)
                && forecast.isOnlyForShow(body.state())
                && forecast.staysSilent(player, Player.WEAPON_LAYER, tics)
                && forecast.staysSilent(player, Player.FLASH_LAYER, tics)
                && threats.areAbsent(body, area, tics, scope == Scope.POSITION);
    }

    /** Whether standing on a sector's floor at a level time can do something that the scope covers. */
    public boolean isStirredBy(int sector, int firstTime, int lastTime) {
        int special = world.sectors.special(sector);
        return special == Hazards.EXIT_WHEN_WEAK
                || (Hazards.hurts(special) && Hazards.burnsBetween(firstTime, lastTime))
                || (special == Hazards.SECRET && scope == Scope.POSSESSIONS);
    }

    /** Other players follow their own commands, and a doll on a lift can pick things up for this one. */
    private boolean isAlone() {
        if (Integer.bitCount(world.game.setup.players()) > 1 || world.game.setup.deathmatch() != 0) {
            return false;
        }
        if (scope == Scope.POSSESSIONS) {
            for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
                if (thing.player() != null && thing != player.body()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Even a calm world makes new things, which no forecast has seen: a homing missile's trail, fog, and gibs. */
    private boolean leavesHarmlessTraces() {
        for (int type : new int[] {Types.PUFF, Types.REVENANT_SMOKE, Types.TELEPORT_FOG}) {
            ThingType info = world.game.rules.things().get(type);
            if ((info.flags() & ACTIVE_FLAGS) != 0 || !forecast.neverActs(info.spawn())) {
                return false;
            }
        }
        return forecast.neverActs(States.PUFF_WITHOUT_SPARK) && forecast.neverActs(States.GIBS);
    }

    private boolean hasTameRules() {
        for (Weapon weapon : world.game.rules.weapons()) {
            if (!forecast.isSafe(weapon)) {
                return false;
            }
        }
        return forecast.isOnlyForShow(States.PLAYER_STAND) && forecast.isOnlyForShow(States.PLAYER_RUN_FIRST);
    }
}
