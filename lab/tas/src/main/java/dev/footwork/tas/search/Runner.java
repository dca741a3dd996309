package dev.footwork.tas.search;

import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.PlainBody;

/** The searched player's body after some tics, as plain fields. All values are raw. */
public final class Runner extends PlainBody {
    int angle;
    int sector;
    /** Where it was before the last tic. */
    int fromX;

    int fromY;
    /** The damage dealt in this level, now and before the last tic. Only the whole game keeps these. */
    int dealt;

    int dealtBefore;

    public Runner() {}

    /** Reads a player of the whole game, as if nothing had happened in the last tic. */
    public Runner read(Player player) {
        return read(player, this).read(player, this);
    }

    /** Reads a player of the whole game, who was {@code before} one tic ago. That may be this very runner. */
    public Runner read(Player player, Runner before) {
        Thing body = player.body();
        fromX = before.x;
        fromY = before.y;
        dealtBefore = before.dealt;
        dealt = player.damageDealt();
        x = body.x();
        y = body.y();
        z = body.z();
        momX = body.momX();
        momY = body.momY();
        momZ = body.momZ();
        angle = body.angle();
        floor = body.floor();
        ceiling = body.ceiling();
        sector = body.sector();
        radius = body.radius();
        height = body.height();
        return this;
    }

    /** Starts a tic from where {@code before} ended. */
    void follow(Runner before) {
        x = before.x;
        y = before.y;
        z = before.z;
        momX = before.momX;
        momY = before.momY;
        momZ = before.momZ;
        floor = before.floor;
        ceiling = before.ceiling;
        sector = before.sector;
        radius = before.radius;
        height = before.height;
        fromX = before.x;
        fromY = before.y;
    }

    boolean isOnGround() {
        return z <= floor;
    }

    public int fromX() {
        return fromX;
    }

    public int fromY() {
        return fromY;
    }

    public int angle() {
        return angle;
    }
}
