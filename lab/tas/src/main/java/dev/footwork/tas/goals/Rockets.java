package dev.footwork.tas.goals;

import static dev.footwork.doom.space.Fixed.UNIT;

import dev.footwork.doom.Command;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.Ammo;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.rules.Weapon;
import dev.footwork.tas.deep.Stage;
import dev.footwork.tas.deep.Timing;
import dev.footwork.tas.search.Condition;
import dev.footwork.tas.search.Goal;
import dev.footwork.tas.search.Measure;
import dev.footwork.tas.search.Objective;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Runner;
import dev.footwork.tas.ways.Target;
import dev.footwork.tas.ways.Vector;
import dev.footwork.tas.ways.Way;
import java.util.List;

/** Being pushed by one's own rocket. */
final class Rockets {
    private static final int TAKE_LAUNCHER = Command.CHANGE_WEAPON | Weapon.LAUNCHER << Command.WEAPON_SHIFT;
    private static final String BUTTONS = "fire?+w" + (Weapon.LAUNCHER + 1) + "?";
    /** To change weapons, run up, fire and fly. */
    private static final int TICS = 120;

    private static final int LANDED = 32 * UNIT;
    private static final int BELOW_THE_EDGE = 32 * UNIT;

    private final Scene scene;
    private final Measure health;
    private final Measure shots;
    private final int healthBefore;

    Rockets(Scene scene) {
        this.scene = scene;
        health = scene.measures.named("health");
        shots = scene.measures.named("shots");
        healthBefore = scene.start.player().health();
        boolean isArmed = scene.start.player().owns(Weapon.LAUNCHER)
                && scene.start.player().ammo(Ammo.ROCKETS) > 0;
        for (Thing it = scene.world.things.first(); it != null; it = scene.world.things.after(it)) {
            isArmed |= it.type() == Types.ROCKET_LAUNCHER
                    && Target.touching(it, scene.body).miss().applyAsDouble(scene.place()) == 0;
        }
        if (!isArmed) {
            throw new IllegalArgumentException("the player has no loaded rocket launcher at tic " + scene.start.tic());
        }
    }

    /** The most speed straight after the blast. */
    NamedGoal boost(int healthToSpend) {
        if (healthToSpend < 1) {
            throw new IllegalArgumentException("a rocket costs at least 1 health");
        }
        int least = Math.max(1, healthBefore - healthToSpend);
        Measure speed = scene.measures.named("speed");
        Stage.Cost slowness = (runner, game) -> -Way.COAST * speed.of(runner, game) / UNIT;
        Stage.Check isOver = (runner, game) -> scene.isOpenEnded && isHurt(runner, game);
        return new NamedGoal(
                hurtDownTo(least).preferring(Objective.most(speed)),
                Timing.ANY_TIC,
                () -> TICS,
                BUTTONS,
                () -> List.of(List.of(
                        arming(), Stage.last().firing().costing(slowness).lostIf(isOver))));
    }

    /** Lands at a point without dropping below both it and the start. */
    NamedGoal jump(Vector landing) {
        int x = Vector.raw(landing.x());
        int y = Vector.raw(landing.y());
        int floor = scene.world.terrain.floors.get(scene.world.terrain.sectorAt(x, y));
        int lowest = Math.min(floor, scene.body.z()) - BELOW_THE_EDGE;
        Goal goal = hurtDownTo(1)
                .and(List.of(
                        Condition.atMost("at the landing", scene.measures.distanceTo("distance", x, y), LANDED),
                        Condition.between("on its floor", scene.measures.named("z"), floor, floor)));
        Stage.Check hasFallen = (runner, game) -> runner.z() < lowest;
        Stage.Cost left = (runner, game) -> {
            Vector ahead = landing.minus(Vector.placeOf(runner));
            return ahead.length() - Way.COAST * Vector.momentumOf(runner).dot(ahead.unit());
        };
        // Before the blast only speed counts, or every run would be over the edge before it had fired.
        Stage.Cost slowness = (runner, game) -> left.of(runner, game) - landing.distanceTo(Vector.placeOf(runner));
        int tics = Math.min(Problem.MOST_TICS, TICS + (int) scene.place().distanceTo(landing) / 16);
        return new NamedGoal(
                goal,
                Timing.SOONEST,
                () -> tics,
                BUTTONS,
                () -> List.of(List.of(
                        arming().lostIf(hasFallen),
                        Stage.until(this::isHurt).firing().costing(slowness).lostIf(hasFallen),
                        Stage.last().costing(left).lostIf(hasFallen))));
    }

    private Stage arming() {
        int slot = scene.start.slot();
        int ready = scene.start.game().rules.weapons().get(Weapon.LAUNCHER).ready();
        Vector home = scene.place();
        return Stage.until((runner, game) -> game.player(slot).weaponState() == ready)
                .pressing(TAKE_LAUNCHER)
                .costing((runner, game) -> home.distanceTo(Vector.placeOf(runner)));
    }

    private Goal hurtDownTo(int least) {
        return Scene.goalOf(
                Condition.atLeast("a rocket fired", shots, 1),
                Condition.between("hurt, with health " + least + " or more", health, least, healthBefore - 1L));
    }

    private boolean isHurt(Runner runner, Game game) {
        return health.of(runner, game) < healthBefore && shots.of(runner, game) > 0;
    }
}
