package dev.footwork.editor.model;

import dev.footwork.cli.plot.DoomMap;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.Phase;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Fixed;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.OptionalInt;

/** Where each player was after each tic, as far as a demo has been played. Lengths are raw 16.16. */
public final class Trail {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int ANGLE = 3;
    private static final int DAMAGE = 4;
    private static final int FIELDS = 5;
    private static final int BETWEEN_LEVELS = -1;

    private final int players;
    private final int stride;
    private int[] rows = new int[0];
    private int last = -1;

    Trail(GameSetup setup) {
        players = setup.players();
        stride = 1 + FIELDS * Integer.bitCount(players);
    }

    /** The last tic that is known. */
    public int last() {
        return last;
    }

    public boolean hasPlayer(int slot) {
        return (players >> slot & 1) != 0;
    }

    /** The number of the map that is being played; negative between levels. */
    public int map(int tic) {
        return rows[tic * stride];
    }

    public int x(int tic, int slot) {
        return rows[place(tic, slot) + X];
    }

    public int y(int tic, int slot) {
        return rows[place(tic, slot) + Y];
    }

    public int z(int tic, int slot) {
        return rows[place(tic, slot) + Z];
    }

    public int angle(int tic, int slot) {
        return rows[place(tic, slot) + ANGLE];
    }

    /** The damage that a player dealt in this tic. */
    public int damage(int tic, int slot) {
        return continues(tic) ? rows[place(tic, slot) + DAMAGE] - rows[place(tic - 1, slot) + DAMAGE] : 0;
    }

    /** Whether a tic is played in the same level as the one before it. */
    public boolean continues(int tic) {
        return tic > 0 && map(tic) == map(tic - 1) && map(tic) != BETWEEN_LEVELS;
    }

    public long movedX(int tic, int slot) {
        return continues(tic) ? (long) x(tic, slot) - x(tic - 1, slot) : 0;
    }

    public long movedY(int tic, int slot) {
        return continues(tic) ? (long) y(tic, slot) - y(tic - 1, slot) : 0;
    }

    /** The distance moved in this tic. */
    public long moved(int tic, int slot) {
        return Fixed.length((double) movedX(tic, slot), (double) movedY(tic, slot));
    }

    /** The tic after which a player is nearest to a point, within {@code reach} map units; of equals, near a tic. */
    public OptionalInt nearest(int map, int slot, Point2D point, double reach, int nearTic) {
        OptionalInt best = OptionalInt.empty();
        double least = reach;
        for (int tic = 0; tic <= last; tic++) {
            double distance = point.distance(DoomMap.units(x(tic, slot)), DoomMap.units(y(tic, slot)));
            if (map(tic) == map && (distance < least || (distance == least && tic <= nearTic))) {
                least = distance;
                best = OptionalInt.of(tic);
            }
        }
        return best;
    }

    /** Adds the game's present tic, and forgets all later ones. */
    void note(Game game) {
        last = game.tic();
        if (rows.length < (last + 1) * stride) {
            rows = Arrays.copyOf(rows, (last + 1024 + last / 2) * stride);
        }
        rows[last * stride] = game.phase() == Phase.LEVEL ? game.map() : BETWEEN_LEVELS;
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (hasPlayer(slot)) {
                Thing body = game.player(slot).body();
                int at = place(last, slot);
                rows[at + X] = body.x();
                rows[at + Y] = body.y();
                rows[at + Z] = body.z();
                rows[at + ANGLE] = body.angle();
                rows[at + DAMAGE] = game.player(slot).damageDealt();
            }
        }
    }

    private int place(int tic, int slot) {
        return tic * stride + 1 + FIELDS * Integer.bitCount(players & ((1 << slot) - 1));
    }
}
