package dev.footwork.doom.play;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.Phase;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.rules.RandomTable;
import dev.footwork.doom.rules.Rules;
import dev.footwork.doom.space.Level;
import dev.footwork.doom.state.Cells;
import dev.footwork.doom.state.Journal;
import dev.footwork.doom.wad.MapSource;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A whole game, from level to level, with cheap undo. */
public final class Game extends Cells {
    private static final int TIC = 0;
    private static final int RANDOM_INDEX = 1;
    private static final int MAP = 2;
    private static final int PAUSED = 3;
    private static final int EXITING = 4;
    private static final int SECRET_EXIT = 5;
    // Vanilla never resets these three.
    static final int LAST_ATTACK_RANGE = 6;
    static final int ODD_SPIT = 7;
    static final int SHOWS_FRAGS = 8;
    private static final int SIZE = 9;

    private static final int PAUSE_EVENT = Command.EVENT | 1;
    private static final int EVENT_KIND = Command.EVENT | 3;

    public final GameSetup setup;
    public final Rules rules;

    final Journal journal;
    Observer observer = Observer.NONE;

    private final MapSource maps;
    private final Map<String, Level> levels;
    private final boolean fast;
    private final boolean monstersRespawn;
    private final boolean netGame;
    private final Player[] players = new Player[TicInput.SLOTS];
    private final Interlude interlude;
    private final TicInput demoInput = new TicInput();
    private World world;

    private int[] markedPlaces = new int[64];
    private World[] markedWorlds = new World[64];
    private int marks;

    private Game(Journal journal, MapSource maps, Rules rules, GameSetup setup, Map<String, Level> levels, int map) {
        super(journal, SIZE);
        this.journal = journal;
        this.maps = maps;
        this.rules = rules;
        this.setup = setup;
        this.levels = levels;
        fast = isFast(setup);
        monstersRespawn = setup.skill() == 5 || setup.has(GameSetup.Option.RESPAWN);
        netGame = setup.hasPlayer(1) || setup.has(GameSetup.Option.SOLO_NET);
        Arrays.setAll(players, slot -> new Player(this, slot));
        interlude = new Interlude(this);
        world = new World(this, level(map));
    }

    /** A game at tic 0, with its first level loaded. */
    public static Game start(MapSource maps, Rules rules, GameSetup setup) {
        var game = new Game(
                new Journal(),
                maps,
                isFast(setup) ? rules.fast() : rules,
                setup,
                new ConcurrentHashMap<>(),
                setup.map());
        game.populate(setup.map());
        return game;
    }

    /** A second game in the same state, for another thread. The two share only what never changes. */
    public Game copy() {
        var state = new Snapshot();
        writeState(state);
        var copy = new Game(new Journal(), maps, rules, setup, levels, map());
        copy.readState(state);
        return copy;
    }

    public void observe(Observer watcher) {
        observer = watcher;
    }

    /** Runs one tic. Only a tic that ends or loads a level allocates. Vanilla: G_Ticker. */
    public void step(TicInput input) {
        takeButtons(input);
        int nextMap = 0;
        if (phase() != Phase.LEVEL) {
            nextMap = interlude.tick();
        } else if (!isPaused()) {
            world.tick(input);
        }
        add(TIC, 1);
        if (phase() == Phase.LEVEL && respawnPlayers()) {
            nextMap = map();
        }
        if (nextMap != 0) {
            world = new World(this, level(nextMap));
            populate(nextMap);
        } else if (isSet(EXITING)) {
            set(EXITING, false);
            interlude.begin();
        }
    }

    /** Runs one tic with the commands that a demo has for it. */
    public void step(Demo demo) {
        demo.input(tic(), demoInput);
        step(demoInput);
    }

    /** Steps as a search does. Returns false where the original would crash; the game must then be undone. */
    public boolean tryStep(TicInput input) {
        try {
            step(input);
            return true;
        } catch (BadInputException crash) {
            return false;
        }
    }

    /** Remembers the present state for {@link #undo}. Marks nest. */
    public void mark() {
        if (marks == markedPlaces.length) {
            markedPlaces = Arrays.copyOf(markedPlaces, 2 * marks);
            markedWorlds = Arrays.copyOf(markedWorlds, 2 * marks);
        }
        markedPlaces[marks] = journal.mark();
        markedWorlds[marks++] = world;
    }

    /** Goes back to the latest mark, and drops it. */
    public void undo() {
        journal.undoTo(markedPlaces[--marks]);
        world = markedWorlds[marks];
        if (marks == 0) {
            journal.forget();
        }
    }

    public void writeState(Snapshot out) {
        write(out);
        interlude.write(out);
        for (Player player : players) {
            player.write(out);
        }
        world.writeAll(out);
    }

    /** Takes over a saved state, and drops all marks. */
    public void readState(Snapshot in) {
        int loaded = isSet(MAP) ? map() : -1;
        marks = 0;
        journal.forget();
        read(in);
        interlude.read(in);
        for (Player player : players) {
            player.read(in);
        }
        if (map() != loaded && world.terrain.level != level(map())) {
            world = new World(this, level(map()));
        }
        world.readAll(in);
    }

    /** The level being played, or the one last played. A load replaces it, so do not keep it across a step. */
    public World world() {
        return world;
    }

    public Player player(int slot) {
        return players[slot];
    }

    /** The number of commands played. */
    public int tic() {
        return get(TIC);
    }

    public Phase phase() {
        return interlude.phase();
    }

    public boolean isPaused() {
        return isSet(PAUSED);
    }

    public int episode() {
        return isCommercial() ? 1 : Math.max(1, setup.episode());
    }

    public int map() {
        return get(MAP);
    }

    /** Whether the last exit was a secret one. */
    public boolean tookSecretExit() {
        return isSet(SECRET_EXIT);
    }

    public int randomIndex() {
        return get(RANDOM_INDEX);
    }

    public boolean monstersRespawn() {
        return monstersRespawn;
    }

    MapSource.Edition edition() {
        return maps.edition();
    }

    boolean isCommercial() {
        return edition() == MapSource.Edition.COMMERCIAL;
    }

    boolean isNightmare() {
        return setup.skill() == 5;
    }

    boolean isFast() {
        return fast;
    }

    boolean isNetGame() {
        return netGame;
    }

    /** The next number of the table, from 0 to 255. */
    int random() {
        set(RANDOM_INDEX, (randomIndex() + 1) & 0xFF);
        return RandomTable.at(randomIndex());
    }

    /** From 1 to {@code sides}. */
    int roll(int sides) {
        return random() % sides + 1;
    }

    /** The first of two draws minus the second. */
    int spread() {
        int first = random();
        return first - random();
    }

    /** Makes the draw that picks a sound. */
    void drawIf(boolean picksSound) {
        if (picksSound) {
            random();
        }
    }

    /** The rest of the tic still runs. */
    void exitLevel(boolean secret) {
        set(SECRET_EXIT, secret && (!isCommercial() || maps.hasMap("MAP31")));
        set(EXITING, true);
    }

    private static boolean isFast(GameSetup setup) {
        return setup.skill() == 5 || setup.has(GameSetup.Option.FAST);
    }

    private void takeButtons(TicInput input) {
        for (Player player : players) {
            if (setup.hasPlayer(player.slot)) {
                int buttons = input.buttons(player.slot);
                player.set(Player.BUTTONS, (buttons & Command.EVENT) == 0 ? buttons : 0);
                if ((buttons & EVENT_KIND) == PAUSE_EVENT) {
                    set(PAUSED, !isPaused());
                }
            }
        }
    }

    /** Gives new bodies to those who asked, and returns whether that takes a reload of the level. */
    private boolean respawnPlayers() {
        for (Player player : players) {
            if (setup.hasPlayer(player.slot) && player.get(Player.LIFE) == Player.UNBORN) {
                if (!netGame) {
                    return true;
                }
                world.starts.respawn(player);
            }
        }
        return false;
    }

    private void populate(int map) {
        set(MAP, map);
        set(PAUSED, false);
        set(EXITING, false);
        interlude.end();
        for (Player player : players) {
            player.clear(0, Player.END_OF_COUNTS);
            player.set(Player.BODY, 0);
            player.set(Player.ATTACKER, 0);
            if (!player.isAlive()) {
                player.set(Player.LIFE, Player.UNBORN);
            }
        }
        world.spawner.populate();
    }

    private Level level(int map) {
        return levels.computeIfAbsent(maps.mapName(episode(), map), name -> new Level(maps.map(name)));
    }
}
