package dev.footwork.doom.play;

import dev.footwork.doom.map.MapData;
import dev.footwork.doom.rules.Effect;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.rules.LineSpecial.Monsters;
import dev.footwork.doom.rules.LineSpecial.Trigger;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Line;
import org.jspecify.annotations.Nullable;

/** Sets special lines off, and starts what they stand for. */
final class Lines {
    private final World world;
    private final Sectors sectors;

    Lines(World world) {
        this.world = world;
        this.sectors = world.sectors;
    }

    /** A once-only line is spent by crossing, even if nothing starts. Vanilla: P_CrossSpecialLine. */
    void cross(Line line, boolean fromBehind, Thing thing) {
        LineSpecial special = offer(line, thing);
        if (special == null
                || special.trigger() != Trigger.WALK
                || !mayTrigger(thing, special)
                || passesUnnoticed(thing)) {
            return;
        }
        if (special.effect() != Effect.TELEPORT && special.effect() != Effect.MONSTER_TELEPORT) {
            start(special.effect(), line.tag, line.front);
        } else if (!fromBehind) {
            world.teleports.send(thing, line.tag);
        }
        if (!isExit(special.effect())) {
            spend(line, special);
        }
    }

    /** Vanilla: P_ShootSpecialLine. */
    void shoot(Line line, Thing shooter) {
        LineSpecial special = specialOf(line);
        if (special != null && special.trigger() == Trigger.GUN && mayTrigger(shooter, special)) {
            offer(line, shooter);
            start(special.effect(), line.tag, line.front);
            spend(line, special);
        }
    }

    /** A player presses the front of a line. A once-only switch is spent only if something starts. */
    void use(Line line, Thing body) {
        LineSpecial special = offer(line, body);
        Player player = body.player();
        if (special == null || player == null || (special.lock() != null && !player.hasKey(special.lock()))) {
            return;
        }
        if (special.trigger() == Trigger.DOOR) {
            openDoor(line, special, true);
        } else if (special.trigger() == Trigger.SWITCH && start(special.effect(), line.tag, line.front)) {
            spend(line, special);
        }
    }

    /** A monster walks into a line. Returns whether it takes it for a door, which a locked one counts as too. */
    boolean bump(Line line, Thing monster) {
        LineSpecial special = specialOf(line);
        if (special == null
                || special.trigger() != Trigger.DOOR
                || special.monsters() == Monsters.NO
                || line.has(MapData.Line.SECRET)) {
            return false;
        }
        if (mayTrigger(monster, special)) {
            openDoor(line, special, false);
        }
        return true;
    }

    /** Starts an effect that copies no flat. */
    void start(Effect effect, int tag) {
        start(effect, tag, MapData.NO_SECTOR);
    }

    /** Returns whether anything started. */
    private boolean start(Effect effect, int tag, int model) {
        switch (effect) {
            case EXIT, SECRET_EXIT -> world.game.exitLevel(effect == Effect.SECRET_EXIT);
            case LIGHT_255, LIGHT_35, LIGHT_BRIGHTEST, LIGHT_DARKEST -> world.lights.change(effect, tag);
            case STOP_LIFT -> setStopped(Machine.Kind.LIFT, tag, true);
            case STOP_CRUSHER -> setStopped(Machine.Kind.CEILING, tag, true);
            default -> {
                if (effect == Effect.PERPETUAL_LIFT || Ceilings.isCrusher(effect)) {
                    setStopped(effect == Effect.PERPETUAL_LIFT ? Machine.Kind.LIFT : Machine.Kind.CEILING, tag, false);
                }
                return startInIdleSectors(effect, tag, model);
            }
        }
        return true;
    }

    private boolean startInIdleSectors(Effect effect, int tag, int model) {
        boolean started = false;
        for (int sector = sectors.nextTagged(tag, -1); sector >= 0; sector = sectors.nextTagged(tag, sector)) {
            if (sectors.isBusy(sector)) {
                continue;
            }
            started = true;
            switch (effect) {
                case DOOR_CYCLE,
                        DOOR_OPEN,
                        DOOR_CLOSE,
                        DOOR_CLOSE_30S,
                        FAST_DOOR_CYCLE,
                        FAST_DOOR_OPEN,
                        FAST_DOOR_CLOSE -> world.doors.start(effect, sector);
                case LIFT, FAST_LIFT, PERPETUAL_LIFT, PLAT_TO_NEXT, PLAT_UP_24, PLAT_UP_32 ->
                    world.lifts.start(effect, sector, tag, model);
                case CRUSHER, SILENT_CRUSHER, FAST_CRUSHER, CEILING_TO_FLOOR, CEILING_TO_FLOOR_8, CEILING_TO_HIGHEST ->
                    world.ceilings.start(effect, sector, tag);
                // Vanilla goes on from the last step, and so can miss tagged sectors.
                case STAIRS_8, FAST_STAIRS_16 -> sector = world.floors.startStairs(effect, sector);
                case DONUT -> world.floors.startDonut(sector);
                case LIGHT_STROBE -> world.lights.startStrobe(sector, Lights.SLOW_STROBE, false);
                default -> world.floors.start(effect, sector, model);
            }
        }
        return started;
    }

    private void setStopped(Machine.Kind kind, int tag, boolean stopped) {
        for (int rank = 0; rank < world.schedule.size(); rank++) {
            Machine machine = world.schedule.machineAt(rank);
            if (machine != null && machine.kind() == kind && machine.get(Machine.TAG) == tag) {
                world.schedule.wakeAt(machine, stopped ? Schedule.NEVER : Schedule.NOW);
            }
        }
    }

    /** A once-only door line adds a second mover to a busy sector. Vanilla: EV_VerticalDoor. */
    private void openDoor(Line line, LineSpecial special, boolean byPlayer) {
        if (!line.hasBack()) {
            return;
        }
        if (special.repeats() && sectors.isBusy(line.back)) {
            world.doors.useAgain(world.machines.get(sectors.movers.get(line.back)), byPlayer);
        } else {
            world.doors.start(special.effect(), line.back);
            spend(line, special);
        }
    }

    private @Nullable LineSpecial specialOf(Line line) {
        return LineSpecial.of(world.terrain.lineSpecials.get(line.index));
    }

    /** Notes that a player set a line off, and returns its special. */
    private @Nullable LineSpecial offer(Line line, Thing thing) {
        if (thing.player() != null && world.terrain.lineSpecials.isSet(line.index)) {
            world.triggered.set(line.index, world.game.tic() + 1);
            world.game.observer.triggered(thing, line);
        }
        return specialOf(line);
    }

    private void spend(Line line, LineSpecial special) {
        if (!special.repeats()) {
            world.terrain.lineSpecials.set(line.index, 0);
        }
    }

    private static boolean mayTrigger(Thing thing, LineSpecial special) {
        Monsters monsters = special.monsters();
        return thing.player() != null
                ? monsters != Monsters.ONLY
                : monsters == Monsters.YES || monsters == Monsters.ONLY;
    }

    /** The missiles of the first Doom. Those that Doom II added count as monsters. */
    private static boolean passesUnnoticed(Thing thing) {
        return switch (thing.type()) {
            case Types.ROCKET,
                    Types.PLASMA_SHOT,
                    Types.BFG_BALL,
                    Types.IMP_SHOT,
                    Types.CACODEMON_SHOT,
                    Types.BARON_SHOT -> true;
            default -> false;
        };
    }

    private static boolean isExit(Effect effect) {
        return effect == Effect.EXIT || effect == Effect.SECRET_EXIT;
    }
}
