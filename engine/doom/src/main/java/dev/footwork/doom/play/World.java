package dev.footwork.doom.play;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.rules.Effect;
import dev.footwork.doom.space.Level;
import dev.footwork.doom.space.Terrain;
import dev.footwork.doom.state.Cells;
import dev.footwork.doom.state.Pool;

/** One visit to a level: its state, the parts of the game that act on it, and the order of a tic. */
public final class World extends Cells {
    private static final int TIME = 0;
    static final int TOTAL_KILLS = 1;
    static final int TOTAL_ITEMS = 2;
    static final int TOTAL_SECRETS = 3;
    static final int CUBE_TARGETS = 4;
    static final int NEXT_CUBE_TARGET = 5;
    static final int CORPSES = 6;
    static final int ITEMS_QUEUED = 7;
    static final int ITEMS_RETURNED = 8;
    static final int STARTS_SPOILED = 9;
    private static final int SIZE = 10;

    /** Room for missiles, puffs and the like, so that an ordinary tic allocates nothing. */
    private static final int SPARE_THINGS = 512;

    public final Game game;
    public final Terrain terrain;
    public final Sectors sectors;
    public final Things things;

    final Schedule schedule;
    final Pool<Machine> machines;
    /** For each line, the last tic in which a player set it off; and for each entry of THINGS, in which it was taken. */
    final Cells triggered;

    final Cells collected;

    final WorldRay ray;
    final Sight sight;
    final Collisions collisions;
    final Motion motion;
    final Turns turns;
    final Hitscan hitscan;
    final Damage damage;
    final Missiles missiles;
    final Senses senses;
    final Chase chase;
    final Attacks attacks;
    final Viles viles;
    final Bosses bosses;
    final Brain brain;
    final Controls controls;
    final Hazards hazards;
    final Hands hands;
    final Guns guns;
    final Pickups pickups;
    final Lines lines;
    final Planes planes;
    final Doors doors;
    final Floors floors;
    final Lifts lifts;
    final Ceilings ceilings;
    final Lights lights;
    final Teleports teleports;
    final Spawner spawner;
    final Starts starts;
    final Respawns respawns;

    private final Cells[] tables;

    World(Game game, Level level) {
        super(game.journal, SIZE);
        MapData map = level.map;
        int thingCapacity = map.things().size() + SPARE_THINGS;
        this.game = game;
        terrain = new Terrain(level, game.journal);
        sectors = new Sectors(game.journal, map.sectors(), level.sectorLines);
        things = new Things(this, thingCapacity);
        schedule = new Schedule(this, thingCapacity + sectors.count());
        machines = new Pool<>(game.journal, sectors.count(), number -> new Machine(game.journal, number));
        triggered = new Cells(game.journal, level.lines.length);
        collected = new Cells(game.journal, map.things().size());
        ray = new WorldRay(this);
        sight = new Sight(terrain);
        collisions = new Collisions(this);
        motion = new Motion(this);
        turns = new Turns(this);
        hitscan = new Hitscan(this);
        damage = new Damage(this);
        missiles = new Missiles(this);
        senses = new Senses(this);
        chase = new Chase(this);
        attacks = new Attacks(this);
        viles = new Viles(this);
        bosses = new Bosses(this);
        brain = new Brain(this);
        controls = new Controls(this);
        hazards = new Hazards(this);
        hands = new Hands(this);
        guns = new Guns(this);
        pickups = new Pickups(this);
        lines = new Lines(this);
        planes = new Planes(this);
        doors = new Doors(this);
        floors = new Floors(this);
        lifts = new Lifts(this);
        ceilings = new Ceilings(this);
        lights = new Lights(this);
        teleports = new Teleports(this);
        spawner = new Spawner(this);
        starts = new Starts(this);
        respawns = new Respawns(this);
        tables = new Cells[] {this, triggered, collected, spawner.made, starts.corpses, respawns.queue};
    }

    /** The tics that this level has run. Pauses do not count. */
    public int time() {
        return get(TIME);
    }

    public MapData map() {
        return terrain.level.map;
    }

    public int totalKills() {
        return get(TOTAL_KILLS);
    }

    public int totalItems() {
        return get(TOTAL_ITEMS);
    }

    public int totalSecrets() {
        return get(TOTAL_SECRETS);
    }

    /** The last tic, counted from 1, in which a player crossed, used or shot a special line; 0 if none did. */
    public int lastTriggered(int line) {
        return triggered.get(line);
    }

    /** The last tic, counted from 1, in which the item of an entry of THINGS was taken; 0 if it never was. */
    public int lastCollected(int spot) {
        return collected.get(spot);
    }

    /** Whether there is a line of sight, as monsters judge it. Asking changes nothing. */
    public boolean sees(Thing looker, Thing target) {
        return sight.sees(looker, target);
    }

    /** Vanilla: P_Ticker. */
    void tick(TicInput input) {
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (game.setup.hasPlayer(slot)) {
                controls.apply(game.player(slot), input);
            }
        }
        schedule.run();
        respawns.returnOneItem();
        schedule.endTic();
        add(TIME, 1);
        // Tidying changes no behaviour, and a search would only have to undo it.
        if (!game.journal.isRecording() && schedule.closeGaps()) {
            things.recycle();
        }
    }

    Machine startMachine(Machine.Kind kind, Effect effect, int sector) {
        Machine machine = machines.take();
        machine.begin(kind, effect, sector);
        schedule.add(machine);
        return machine;
    }

    Machine startMover(Machine.Kind kind, Effect effect, int sector) {
        Machine mover = startMachine(kind, effect, sector);
        sectors.movers.set(sector, mover.number);
        return mover;
    }

    void endMover(Machine mover) {
        sectors.movers.set(mover.sector(), 0);
        schedule.remove(mover);
        machines.release(mover.number);
    }

    void runMachine(Machine machine) {
        switch (machine.kind()) {
            case DOOR -> doors.run(machine);
            case FLOOR -> floors.run(machine);
            case LIFT -> lifts.run(machine);
            case CEILING -> ceilings.run(machine);
            case LIGHT -> lights.run(machine);
        }
    }

    /** Names to {@link Things#recycle} the things that are referred to from outside other things. */
    void keepReferenced() {
        things.keepAll(sectors.heard, sectors.count());
        things.keepAll(starts.corpses, starts.corpses.size());
        things.keepAll(brain.targets, get(CUBE_TARGETS));
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (game.setup.hasPlayer(slot)) {
                things.keep(game.player(slot).body());
                things.keep(game.player(slot).attacker());
            }
        }
    }

    int floorAt(int x, int y) {
        return terrain.floors.get(terrain.sectorAt(x, y));
    }

    /** A division whose divisor a map or a patch can make 0. */
    int divide(int dividend, int divisor, String divisorName) {
        if (divisor == 0) {
            throw cannotSimulate(divisorName + " is 0, which crashes the original");
        }
        return dividend / divisor;
    }

    /** Stops a run whose outcome in the original is a crash or cannot be known. footwork never guesses. */
    BadInputException cannotSimulate(String cause) {
        return new BadInputException(map().source(), map().name() + " at tic " + game.tic(), cause);
    }

    void writeAll(Snapshot out) {
        for (Cells table : tables) {
            table.write(out);
        }
        brain.targets.write(out, get(CUBE_TARGETS));
        terrain.write(out);
        sectors.write(out);
        things.write(out);
        machines.write(out);
        schedule.write(out);
    }

    void readAll(Snapshot in) {
        for (Cells table : tables) {
            table.read(in);
        }
        brain.targets.read(in, get(CUBE_TARGETS));
        terrain.read(in);
        sectors.read(in);
        things.read(in);
        machines.read(in);
        schedule.read(in);
    }
}
