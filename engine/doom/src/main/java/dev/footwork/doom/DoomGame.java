package dev.footwork.doom;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Simulation;
import dev.footwork.core.Snapshot;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Ammo;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;

/**
 * A game of vanilla Doom: load it, step it, save and restore it, and read it.
 *
 * <p>One thread uses a game at a time; {@link #copy} makes one for another. Where the original would crash, a step
 * throws {@link BadInputException} with the map, the tic and the cause, and the game must be restored or dropped.
 */
public final class DoomGame implements Simulation<TicInput> {
    /** One map unit, in the raw 16.16 numbers that positions and momentum are given in. */
    public static final int UNIT = 1 << 16;

    private final Game game;
    private final int viewSlot;
    private final int setupCode;
    private final TicInput input = new TicInput();
    private int trials;

    private DoomGame(Game game, int viewSlot) {
        this.game = game;
        this.viewSlot = viewSlot;
        this.setupCode = codeOf(game.setup);
    }

    /** The game of a run at tic 0: its first level is loaded, and none of its demo has been played. */
    public static DoomGame start(LoadedRun run) {
        return new DoomGame(Games.start(run), run.demo().viewSlot());
    }

    /** A second game in the same state. The two share only what never changes. */
    public DoomGame copy() {
        return new DoomGame(game.copy(), viewSlot);
    }

    /** Runs one tic. Only a tic that ends or loads a level allocates. */
    @Override
    public void step(TicInput commands) {
        game.step(commands);
    }

    /** Runs one tic in which the viewed player gives this command and any others wait. */
    public void step(Command command) {
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            input.set(slot, slot == viewSlot ? command : Command.WAIT);
        }
        game.step(input);
    }

    /** Plays a demo's commands from the present tic on, until {@link #tic} is {@code toTic}. */
    public void play(Demo demo, int toTic) {
        if (toTic < tic() || toTic > demo.tics()) {
            throw new IllegalArgumentException(
                    "toTic must be from " + tic() + " to " + demo.tics() + ", but is " + toTic);
        }
        while (tic() < toTic) {
            game.step(demo);
        }
    }

    /**
     * Runs {@code trial} and then takes back every tic that it stepped. That costs what those tics changed, while a
     * snapshot costs the size of the map. Trials nest, and must not restore a snapshot.
     *
     * @return what the trial returns
     */
    public double tryOut(DoubleSupplier trial) {
        game.mark();
        trials++;
        try {
            return trial.getAsDouble();
        } finally {
            trials--;
            game.undo();
        }
    }

    @Override
    public void writeState(Snapshot out) {
        out.putInt(setupCode);
        game.writeState(out);
    }

    /** The snapshot must come from a game of the same files, which is not checked, and the same setup, which is. */
    @Override
    public void readState(Snapshot in) {
        if (trials > 0) {
            throw new IllegalStateException("A snapshot cannot be restored inside tryOut");
        }
        if (in.getInt() != setupCode) {
            throw new BadInputException("snapshot", "it is not of a Doom game with this start, skill and players");
        }
        game.readState(in);
    }

    @Override
    public List<String> valueNames() {
        return Values.NAMES;
    }

    /** A value of the viewed player or of the game. Lengths are in map units and the angle in degrees, both exact. */
    @Override
    public DoubleSupplier value(String name) {
        return Values.handle(name, game, game.player(viewSlot));
    }

    /** The number of commands played. */
    public int tic() {
        return game.tic();
    }

    public Phase phase() {
        return game.phase();
    }

    /** The map that is being played, or was last played, as it is stored. */
    public MapData map() {
        return game.world().map();
    }

    /** The player through whose eyes the demo is shown. */
    public PlayerState player() {
        return player(viewSlot);
    }

    public PlayerState player(int slot) {
        if (slot < 0 || slot >= TicInput.SLOTS || !game.setup.hasPlayer(slot)) {
            throw new IllegalArgumentException("The game has no player in slot " + slot);
        }
        Player player = game.player(slot);
        return new PlayerState(
                stateOf(player.body()),
                player.health(),
                player.armor(),
                player.weapon(),
                player.ammo(Ammo.BULLETS),
                player.ammo(Ammo.SHELLS),
                player.ammo(Ammo.ROCKETS),
                player.ammo(Ammo.CELLS),
                player.keys(),
                player.kills(),
                player.items(),
                player.secrets());
    }

    /** Every object of the level, in the order in which they take their turns. */
    public List<ThingState> things() {
        World world = game.world();
        List<ThingState> all = new ArrayList<>();
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            all.add(stateOf(thing));
        }
        return List.copyOf(all);
    }

    /** A sector as it is now, by its index in the map. */
    public SectorState sector(int index) {
        World world = game.world();
        Objects.checkIndex(index, world.sectors.count());
        return new SectorState(
                world.terrain.floors.get(index),
                world.terrain.ceilings.get(index),
                world.sectors.light(index),
                world.sectors.special(index));
    }

    private static ThingState stateOf(Thing thing) {
        return new ThingState(
                thing.info().name(),
                thing.spot(),
                thing.x(),
                thing.y(),
                thing.z(),
                thing.momX(),
                thing.momY(),
                thing.momZ(),
                thing.angle(),
                thing.radius(),
                thing.height(),
                thing.health(),
                thing.state(),
                thing.flags());
    }

    private static int codeOf(GameSetup setup) {
        int options = setup.options().stream()
                .mapToInt(option -> switch (option) {
                    case NO_MONSTERS -> 1;
                    case FAST -> 2;
                    case RESPAWN -> 4;
                    case SOLO_NET -> 8;
                })
                .sum();
        int rules = setup.skill() << 13 | setup.complevel() << 10 | setup.deathmatch() << 8;
        return setup.episode() << 24 | setup.map() << 16 | rules | setup.players() << 4 | options;
    }
}
