package dev.footwork.doom.play;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.rules.States;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.state.Cells;

/** Doom II's final boss: the cubes that it spits, and its death. */
final class Brain {
    /** A cube brings the monster of the first limit that its draw is below. */
    private static final int[] LIMITS = {50, 90, 120, 130, 160, 162, 172, 192, 222, 246, 256};

    private static final int[] MONSTERS = {
        Types.IMP,
        Types.DEMON,
        Types.SPECTRE,
        Types.PAIN_ELEMENTAL,
        Types.CACODEMON,
        Types.ARCH_VILE,
        Types.REVENANT,
        Types.ARACHNOTRON,
        Types.MANCUBUS,
        Types.HELL_KNIGHT,
        Types.BARON
    };

    private final World world;
    private final Game game;
    /** The numbers of the things that cubes fly to. */
    final Cells targets;

    Brain(World world) {
        this.world = world;
        this.game = world.game;
        targets = new Cells(game.journal, 32);
    }

    void awake() {
        int count = 0;
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            if (thing.type() == Types.CUBE_TARGET) {
                targets.reserve(count + 1);
                targets.set(count++, thing.number);
            }
        }
        world.set(World.CUBE_TARGETS, count);
        world.set(World.NEXT_CUBE_TARGET, 0);
    }

    void spit(Thing shooter) {
        game.set(Game.ODD_SPIT, !game.isSet(Game.ODD_SPIT));
        if (game.setup.skill() <= 2 && !game.isSet(Game.ODD_SPIT)) {
            return;
        }
        if (!world.isSet(World.CUBE_TARGETS)) {
            throw world.cannotSimulate("the boss spits a cube but has no target, which crashes the original");
        }
        int next = world.get(World.NEXT_CUBE_TARGET);
        world.set(World.NEXT_CUBE_TARGET, (next + 1) % world.get(World.CUBE_TARGETS));
        Thing target = world.things.numbered(targets.get(next));
        Thing cube = world.missiles.launchAt(shooter, target, Types.SPAWN_CUBE);
        cube.setTarget(target);
        int tics = world.divide(target.y() - shooter.y(), cube.momY(), "a cube's northward speed");
        cube.set(
                Thing.REACTION,
                world.divide(tics, game.rules.states().get(cube.state()).tics(), "a cube's state length"));
    }

    void flyCube(Thing cube) {
        cube.add(Thing.REACTION, -1);
        Thing target = cube.target();
        if (cube.reaction() != 0 || target == null) {
            return;
        }
        world.things.spawn(Types.SPAWN_FIRE, target.x(), target.y(), target.z());
        int draw = game.random();
        int choice = 0;
        while (draw >= LIMITS[choice]) {
            choice++;
        }
        Thing monster = world.things.spawn(MONSTERS[choice], target.x(), target.y(), target.z());
        if (world.senses.findPlayer(monster, true)) {
            world.turns.enter(monster, monster.info().see());
        }
        world.collisions.stomp(monster, monster.x(), monster.y());
        world.things.remove(cube);
    }

    void scream(Thing brain) {
        for (int x = brain.x() - 196 * UNIT; x < brain.x() + 320 * UNIT; x += 8 * UNIT) {
            explodeAt(x, brain.y() - 320 * UNIT);
        }
    }

    void explodeAgain(Thing explosion) {
        explodeAt(explosion.x() + game.spread() * 2048, explosion.y());
    }

    private void explodeAt(int x, int y) {
        Thing explosion = world.things.spawn(Types.ROCKET, x, y, 128 + game.random() * 2 * UNIT);
        explosion.setMomZ(game.random() * 512);
        world.turns.enter(explosion, States.BRAIN_EXPLOSION);
        explosion.hurry(game.random() & 7);
    }
}
