package dev.footwork.doom.play;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.ThingType;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.rules.Weapon;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Grid;
import org.jspecify.annotations.Nullable;

/** Hurting, pushing and killing. */
final class Damage {
    private static final int GRUDGE_STEPS = 100;
    private static final int BEYOND_INVULNERABILITY = 1000;

    private final World world;
    private final Game game;

    Damage(World world) {
        this.world = world;
        this.game = world.game;
    }

    /**
     * Vanilla: P_DamageMobj.
     *
     * @param inflictor what pushes the victim, such as a rocket
     * @param source who gets the blame
     */
    void inflict(Thing victim, @Nullable Thing inflictor, @Nullable Thing source, int fullAmount) {
        if (!victim.has(Flags.SHOOTABLE) || victim.health() <= 0) {
            return;
        }
        if (victim.has(Flags.SKULLFLY)) {
            victim.stop();
        }
        Player player = victim.player();
        Player culprit = source == null ? null : source.player();
        int amount = player != null && game.setup.skill() == 1 ? fullAmount >> 1 : fullAmount;
        int momX = victim.momX();
        int momY = victim.momY();
        if (inflictor != null
                && !victim.has(Flags.NOCLIP)
                && (culprit == null || culprit.weapon() != Weapon.CHAINSAW)) {
            push(victim, inflictor, amount);
        }
        game.observer.damaged(victim, inflictor, amount, victim.momX() - momX, victim.momY() - momY);
        if (player != null) {
            if (world.sectors.special(victim.sector()) == Hazards.EXIT_WHEN_WEAK && amount >= victim.health()) {
                amount = victim.health() - 1;
            }
            if (amount < BEYOND_INVULNERABILITY && player.isSet(Player.INVULNERABLE)) {
                return;
            }
            amount = player.suffer(amount, source);
        } else if (culprit != null) {
            culprit.add(Player.DAMAGE_DEALT, amount);
        }
        victim.add(Thing.HEALTH, -amount);
        if (victim.health() <= 0) {
            kill(victim, culprit);
        } else {
            react(victim, source);
        }
    }

    /** Hurts all that is near and can see the centre, whatever its height. Vanilla: P_RadiusAttack. */
    void blast(Thing centre, @Nullable Thing source, int strength) {
        Grid grid = world.terrain.grid;
        Things things = world.things;
        int reach = strength * UNIT;
        int firstColumn = grid.column(centre.x() - reach);
        int lastColumn = grid.column(centre.x() + reach);
        int lastRow = grid.row(centre.y() + reach);
        for (int row = grid.row(centre.y() - reach); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                for (Thing thing = things.firstIn(column, row); thing != null; thing = things.nextInCell(thing)) {
                    scorch(thing, centre, source, strength);
                }
            }
        }
    }

    private void scorch(Thing thing, Thing centre, @Nullable Thing source, int strength) {
        if (!thing.has(Flags.SHOOTABLE)
                || thing.type() == Types.CYBERDEMON
                || thing.type() == Types.SPIDER_MASTERMIND) {
            return;
        }
        int gap = Math.max(Math.abs(thing.x() - centre.x()), Math.abs(thing.y() - centre.y())) - thing.radius();
        int distance = Math.max(0, gap >> Fixed.BITS);
        if (distance < strength && world.sight.sees(thing, centre)) {
            inflict(thing, centre, source, strength - distance);
        }
    }

    private void push(Thing victim, Thing inflictor, int amount) {
        int direction = inflictor.bearingTo(victim);
        int speed = world.divide(amount * (UNIT / 8) * 100, victim.info().mass(), "a thing's mass");
        boolean topples = amount < 40
                && amount > victim.health()
                && victim.z() - inflictor.z() > 64 * UNIT
                && (game.random() & 1) != 0;
        victim.push(topples ? direction + Angles.DEG_180 : direction, topples ? 4 * speed : speed);
    }

    private void react(Thing victim, @Nullable Thing source) {
        ThingType info = victim.info();
        if (game.random() < info.painChance() && !victim.has(Flags.SKULLFLY)) {
            victim.raise(Flags.JUSTHIT);
            world.turns.enter(victim, info.pain());
        }
        victim.set(Thing.REACTION, 0);
        boolean open = victim.threshold() == 0 || victim.type() == Types.ARCH_VILE;
        if (open && source != null && source != victim && source.type() != Types.ARCH_VILE) {
            victim.setTarget(source);
            victim.set(Thing.THRESHOLD, GRUDGE_STEPS);
            if (victim.state() == info.spawn() && info.see() != 0) {
                world.turns.enter(victim, info.see());
            }
        }
    }

    /** Vanilla: P_KillMobj. */
    private void kill(Thing victim, @Nullable Player culprit) {
        victim.lower(Flags.SHOOTABLE
                | Flags.FLOAT
                | Flags.SKULLFLY
                | (victim.type() == Types.LOST_SOUL ? 0 : Flags.NOGRAVITY));
        victim.raise(Flags.CORPSE | Flags.DROPOFF);
        victim.setHeight(victim.height() >> 2);
        if (victim.has(Flags.COUNTKILL) && (culprit != null || !game.isNetGame())) {
            (culprit != null ? culprit : game.player(0)).add(Player.KILLS, 1);
        }
        Player player = victim.player();
        if (player != null) {
            if (culprit != null) {
                culprit.add(Player.FRAGS + player.slot, 1);
            } else if (player.attacker() == null) {
                player.add(Player.FRAGS + player.slot, 1);
            }
            victim.lower(Flags.SOLID);
            player.set(Player.LIFE, Player.DEAD);
            world.hands.putAway(player);
        }
        ThingType info = victim.info();
        world.turns.enter(victim, victim.health() < -info.health() && info.gib() != 0 ? info.gib() : info.death());
        victim.hurry(game.random() & 3);
        switch (victim.type()) {
            case Types.ZOMBIEMAN, Types.SS -> drop(victim, Types.CLIP);
            case Types.SHOTGUN_GUY -> drop(victim, Types.SHOTGUN);
            case Types.CHAINGUNNER -> drop(victim, Types.CHAINGUN);
            default -> {}
        }
    }

    private void drop(Thing victim, int item) {
        world.things.spawn(item, victim.x(), victim.y(), Things.ON_FLOOR).raise(Flags.DROPPED);
    }
}
