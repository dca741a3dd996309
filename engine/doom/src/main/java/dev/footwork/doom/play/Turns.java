package dev.footwork.doom.play;

import dev.footwork.doom.rules.Action;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.State;
import dev.footwork.doom.rules.States;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Angles;

/** A thing's turn, and its way from state to state. */
final class Turns {
    /** A patch can tie states of no length into a loop, in which the original hangs. */
    static final int MOST_STATES_AT_ONCE = 1000;

    private static final int MOST_NESTED_ACTIONS = 200;

    private final World world;
    private int nesting;

    Turns(World world) {
        this.world = world;
    }

    /** Vanilla: P_MobjThinker. */
    void take(Thing thing) {
        world.motion.moveHorizontally(thing);
        if (thing.isPresent() && (thing.z() != thing.floor() || thing.momZ() != 0)) {
            world.motion.moveVertically(thing);
        }
        world.schedule.countDown();
        if (thing.isPresent()) {
            age(thing);
        }
        if (thing.isPresent()) {
            boolean idle = thing.isAtRest() && !world.respawns.isWaiting(thing);
            world.schedule.wakeAt(thing, idle ? thing.stateEnds() : Schedule.NOW);
        }
    }

    /** Enters a state and runs its action, and goes on through states of no length. Vanilla: P_SetMobjState. */
    void enter(Thing thing, int first) {
        int next = first;
        for (int entered = 0; entered < MOST_STATES_AT_ONCE && nesting < MOST_NESTED_ACTIONS; entered++) {
            thing.set(Thing.STATE, next);
            if (next == States.NONE) {
                world.things.remove(thing);
                return;
            }
            State state = world.game.rules.states().get(next);
            thing.setTics(state.tics());
            if (state.action() != Action.NONE) {
                nesting++;
                act(state.action(), thing);
                nesting--;
            }
            if (thing.tics() != 0) {
                return;
            }
            next = state.next();
        }
        nesting = 0;
        throw world.cannotSimulate("state " + first + " leads round in a circle within one tic");
    }

    void endCharge(Thing soul) {
        soul.lower(Flags.SKULLFLY);
        soul.stop();
        enter(soul, soul.info().spawn());
    }

    private void age(Thing thing) {
        if (thing.stateEnds() == world.time()) {
            enter(thing, world.game.rules.states().get(thing.state()).next());
        } else if (thing.tics() == 0) {
            thing.setTics(Thing.FOR_EVER); // A first state of no length counts down past its end.
        } else if (world.respawns.isWaiting(thing)) {
            world.respawns.waitFor(thing);
        }
    }

    private void act(Action action, Thing thing) {
        switch (action) {
            case LOOK -> world.senses.look(thing);
            case CHASE, HOOF, METAL, BABY_METAL -> world.chase.step(thing);
            case VILE_CHASE -> world.viles.chase(thing);
            case FIRE, FIRE_CRACKLE, START_FIRE -> world.viles.followVictim(thing);
            case TRACER -> world.missiles.home(thing);
            case EXPLODE -> world.damage.blast(thing, thing.target(), 128);
            case BFG_SPRAY -> world.guns.spray(thing);
            case FALL -> thing.lower(Flags.SOLID);
            case SCREAM -> world.game.drawIf(thing.info().drawsOnDeath());
            case C_POS_REFIRE -> world.attacks.refire(thing, 40);
            case SPID_REFIRE -> world.attacks.refire(thing, 10);
            case PAIN_DIE -> world.attacks.burstIntoSouls(thing);
            case KEEN_DIE -> world.bosses.keenDied(thing);
            case BOSS_DEATH -> world.bosses.bossDied(thing);
            case BRAIN_AWAKE -> world.brain.awake();
            case BRAIN_SPIT -> world.brain.spit(thing);
            case SPAWN_FLY, SPAWN_SOUND -> world.brain.flyCube(thing);
            case BRAIN_SCREAM -> world.brain.scream(thing);
            case BRAIN_EXPLODE -> world.brain.explodeAgain(thing);
            case BRAIN_DIE -> world.game.exitLevel(false);
            default -> {
                Thing target = thing.target();
                if (target != null) {
                    attack(action, thing, target);
                }
            }
        }
    }

    private void attack(Action action, Thing thing, Thing target) {
        Attacks attacks = world.attacks;
        switch (action) {
            case FACE_TARGET, SKEL_WHOOSH, FAT_RAISE -> attacks.face(thing, target);
            case POS_ATTACK, C_POS_ATTACK -> attacks.shoot(thing, target, 1);
            case S_POS_ATTACK -> attacks.shoot(thing, target, 3);
            case TROOP_ATTACK -> attacks.face(thing, target).strikeOrThrow(thing, target, 3, 8, Types.IMP_SHOT);
            case HEAD_ATTACK -> attacks.face(thing, target).strikeOrThrow(thing, target, 10, 6, Types.CACODEMON_SHOT);
            case BRUIS_ATTACK -> attacks.strikeOrThrow(thing, target, 10, 8, Types.BARON_SHOT);
            case SARG_ATTACK -> attacks.face(thing, target).strike(thing, target, 4, 10);
            case SKEL_FIST -> attacks.face(thing, target).strike(thing, target, 6, 10);
            case BSPI_ATTACK -> attacks.face(thing, target).launch(thing, target, Types.ARACHNOTRON_SHOT);
            case CYBER_ATTACK -> attacks.face(thing, target).launch(thing, target, Types.ROCKET);
            case SKEL_MISSILE -> attacks.launchHoming(thing, target);
            case FAT_ATTACK_1 -> attacks.volley(thing, target, Angles.DEG_90 / 8, 0, Angles.DEG_90 / 8);
            case FAT_ATTACK_2 -> attacks.volley(thing, target, -Angles.DEG_90 / 8, 0, -Angles.DEG_90 / 4);
            case FAT_ATTACK_3 -> attacks.volley(thing, target, 0, -Angles.DEG_90 / 16, Angles.DEG_90 / 16);
            case SKULL_ATTACK -> attacks.charge(thing, target);
            case PAIN_ATTACK -> attacks.face(thing, target).spitSoul(thing, thing.angle());
            case VILE_TARGET -> world.viles.lightFire(thing, target);
            case VILE_ATTACK -> world.viles.attack(thing, target);
            default -> {} // The rest make sounds, or belong to weapons.
        }
    }
}
