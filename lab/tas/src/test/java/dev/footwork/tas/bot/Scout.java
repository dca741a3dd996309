package dev.footwork.tas.bot;

import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Effect;
import dev.footwork.doom.rules.Flags;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.rules.LineSpecial.Trigger;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Footprint;
import dev.footwork.doom.space.Line;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Floods the floor around a player until it finds something new to go to: an item, a switch or door, or a place. */
final class Scout {
    private static final int STRIDE = 16 * Fixed.UNIT;
    private static final int MOST_PLACES = 5000;
    private static final int USE_DISTANCE = 40 * Fixed.UNIT;
    private static final int[] STEPS = {1, 0, 0, 1, -1, 0, 0, -1, 1, 1, -1, 1, -1, -1, 1, -1};

    /** After this many tics, a line or an item is worth another try. */
    private static final int MEMORY = 500;

    /** A place that the flood reached, and the one that it came from. */
    record Place(int x, int y, int floor, Place previous) {}

    /** A way to walk, and the line to use at its end, or null. */
    record Errand(List<Place> path, Line toUse) {}

    private enum Kind {
        AREA,
        SECTOR,
        ITEM,
        LINE
    }

    private record Goal(Kind kind, int number) {}

    final World world;
    private final Player player;
    private final Random random;
    private final Footprint footprint;
    private final Map<Goal, Integer> lastTried = new HashMap<>();

    Scout(World world, Player player, Random random) {
        this.world = world;
        this.player = player;
        this.random = random;
        this.footprint = new Footprint(world.terrain);
    }

    void noteWhereabouts() {
        Thing body = player.body();
        lastTried.putIfAbsent(areaOf(body.x(), body.y()), world.game.tic());
        lastTried.putIfAbsent(new Goal(Kind.SECTOR, body.sector()), world.game.tic());
    }

    /** Forgets what happened in tics that were taken back. */
    void forgetTheFuture() {
        lastTried.values().removeIf(tic -> tic > world.game.tic());
    }

    /** The nearest errand that takes its fancy, or else a walk to somewhere far. */
    Errand next() {
        Thing body = player.body();
        boolean wades = world.sectors.hurts(body.sector()) || random.nextInt(8) == 0;
        Place last = new Place(body.x(), body.y(), body.z(), null);
        var queue = new ArrayDeque<>(List.of(last));
        Set<Long> reached = new HashSet<>();
        while (!queue.isEmpty() && reached.size() < MOST_PLACES) {
            last = queue.remove();
            Errand errand = errandAt(last);
            if (errand != null) {
                return errand;
            }
            for (int i = 0; i < STEPS.length; i += 2) {
                int x = last.x + STEPS[i] * STRIDE;
                int y = last.y + STEPS[i + 1] * STRIDE;
                long key = (long) (x >> 20) * 100_003 + (y >> 20);
                if (!reached.contains(key) && canStep(last, x, y, wades)) {
                    reached.add(key);
                    queue.add(new Place(x, y, footprint.floor(), last));
                }
            }
        }
        return errandTo(last, null);
    }

    private Errand errandAt(Place place) {
        int column = world.terrain.grid.column(place.x);
        int row = world.terrain.grid.row(place.y);
        for (Thing thing = world.things.firstIn(column, row); thing != null; thing = world.things.nextInCell(thing)) {
            boolean touches = overlaps(thing, place.x, place.y, -8 * Fixed.UNIT);
            boolean level = Math.abs(thing.z() - place.floor) <= 8 * Fixed.UNIT;
            if (thing.has(Flags.SPECIAL) && touches && level && picks(new Goal(Kind.ITEM, thing.x() ^ thing.y()), 4)) {
                return errandTo(place, null);
            }
        }
        for (Line line : world.terrain.linesIn(column, row)) {
            if (canUse(line, place) && picks(new Goal(Kind.LINE, line.index), 2)) {
                return errandTo(place, line);
            }
        }
        Goal sector = new Goal(Kind.SECTOR, world.terrain.sectorAt(place.x, place.y));
        boolean isNew = !lastTried.containsKey(sector) && picks(sector, 12);
        Goal area = areaOf(place.x, place.y);
        return isNew || (!lastTried.containsKey(area) && picks(area, 60)) ? errandTo(place, null) : null;
    }

    /** Takes a goal that was not tried lately, one time in {@code odds}. */
    private boolean picks(Goal goal, int odds) {
        int now = world.game.tic();
        if (now - lastTried.getOrDefault(goal, -MEMORY) < MEMORY || random.nextInt(odds) != 0) {
            return false;
        }
        lastTried.put(goal, now);
        return true;
    }

    private boolean canUse(Line line, Place from) {
        LineSpecial special = LineSpecial.of(world.terrain.lineSpecials.get(line.index));
        if (special == null || (special.trigger() != Trigger.DOOR && special.trigger() != Trigger.SWITCH)) {
            return false;
        }
        boolean isOpenDoor = special.trigger() == Trigger.DOOR && world.terrain.isOpen(line);
        boolean endsTheGame =
                special.effect() == Effect.EXIT && world.map().name().matches("E.M8|MAP30");
        return Fixed.roughLength(line.x + line.dx / 2 - from.x, line.y + line.dy / 2 - from.y) < USE_DISTANCE
                && !line.isBehind(from.x, from.y)
                && (special.lock() == null || player.hasKey(special.lock()))
                && !isOpenDoor
                && !endsTheGame;
    }

    private boolean canStep(Place from, int x, int y, boolean wades) {
        Thing body = player.body();
        int sector = world.terrain.sectorAt(x, y);
        footprint.place(x, y, body.radius(), sector);
        if ((!wades && world.sectors.hurts(sector))
                || !footprint.clearsBlockmap(Footprint.STOPS_PLAYERS)
                || !footprint.admits(from.floor, body.height())) {
            return false;
        }
        Thing thing = world.things.firstIn(world.terrain.grid.column(x), world.terrain.grid.row(y));
        for (; thing != null; thing = world.things.nextInCell(thing)) {
            if (thing.has(Flags.SOLID) && !thing.has(Flags.COUNTKILL) && thing != body && overlaps(thing, x, y, 0)) {
                return false;
            }
        }
        return true;
    }

    private boolean overlaps(Thing thing, int x, int y, int slack) {
        int reach = thing.radius() + player.body().radius() + slack;
        return Math.abs(thing.x() - x) < reach && Math.abs(thing.y() - y) < reach;
    }

    private static Goal areaOf(int x, int y) {
        return new Goal(Kind.AREA, (x >> 24) * 256 + (y >> 24));
    }

    private static Errand errandTo(Place end, Line toUse) {
        List<Place> path = new ArrayList<>();
        for (Place place = end; place != null; place = place.previous) {
            path.add(place);
        }
        Collections.reverse(path);
        return new Errand(path, toUse);
    }
}
