package dev.footwork.tas.edit;

import dev.footwork.doom.Command;
import dev.footwork.doom.Phase;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Observer;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Ammo;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.Types;
import dev.footwork.tas.edit.Facing.Need;

/** Steps a game, and notes what one player's facing had to do with each tic. */
final class FacingRecorder implements Observer {
    private static final int TO_RAW = 16;

    private final Game game;
    private final Player player;
    private boolean teleported;
    private boolean useHeld;

    FacingRecorder(Game game, int slot) {
        this.game = game;
        player = game.player(slot);
    }

    @Override
    public void teleported(Thing body) {
        teleported |= body == player.body();
    }

    Facing step(TicInput input) {
        World world = game.world();
        Thing body = player.body();
        int time = world.time();
        int angleBefore = body.angle();
        int weaponState = player.weaponState();
        int ammo = ammo();
        boolean acts = game.phase() == Phase.LEVEL && player.isAlive();
        boolean pulledBySaw = body.has(Flags.JUSTATTACKED);
        boolean frozen = body.reaction() != 0;
        boolean onFloor = body.z() <= body.floor();
        boolean burning = isInFlames(body);
        teleported = false;
        game.observe(this);
        game.step(input);

        boolean ran = world.time() != time;
        boolean turns = ran && acts && !pulledBySaw && !frozen;
        int angle = angleBefore + (turns ? input.turn(player.slot) << TO_RAW : 0);
        boolean replaced = game.world() != world || player.body() != body;
        boolean uses = (input.buttons(player.slot) & (Command.EVENT | Command.USE)) == Command.USE;
        Need need = Need.NONE;
        if (ran && acts && !replaced) {
            if (uses && !useHeld) {
                need = Need.USE;
            } else if (pulledBySaw || ammo() < ammo || (player.weaponState() != weaponState && attacks())) {
                need = Need.ATTACK;
            } else if (burning || isInFlames(body)) {
                need = Need.FLAME;
            }
            useHeld = uses;
        }
        return new Facing(angle, turns, onFloor, need, teleported || replaced || body.angle() != angle);
    }

    /** Held plasma fire enters the same state again and again, and shows only here. */
    private int ammo() {
        int sum = 0;
        for (int kind = 0; kind < Ammo.KINDS; kind++) {
            sum += player.ammo(kind);
        }
        return sum;
    }

    private boolean attacks() {
        return switch (game.rules.states().get(player.weaponState()).action()) {
            case PUNCH,
                    SAW,
                    FIRE_PISTOL,
                    FIRE_C_GUN,
                    FIRE_SHOTGUN,
                    FIRE_SHOTGUN_2,
                    FIRE_MISSILE,
                    FIRE_PLASMA,
                    FIRE_BFG -> true;
            default -> false;
        };
    }

    private boolean isInFlames(Thing body) {
        World world = game.world();
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            if (thing.type() == Types.VILE_FIRE && thing.tracer() == body) {
                return true;
            }
        }
        return false;
    }
}
