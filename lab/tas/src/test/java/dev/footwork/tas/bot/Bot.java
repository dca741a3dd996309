package dev.footwork.tas.bot;

import dev.footwork.doom.Command;
import dev.footwork.doom.Phase;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Angles;
import dev.footwork.doom.space.Fixed;
import dev.footwork.doom.space.Line;
import java.util.List;
import java.util.Random;

/** Plays one player: runs errands, opens doors, rides lifts, and circles whatever it shoots at. */
final class Bot {
    private static final int NEAR = 20 * Fixed.UNIT;
    private static final int LOOK_AHEAD = 3;
    private static final int STUCK_TICS = 20;
    private static final int LONGEST_FIGHT = 140;
    private static final int LONGEST_RIDE = 160;

    private final Game game;
    private final Player player;
    private final Random random;
    private final Gunner gunner;
    private final int turnStep;
    private Scout scout;
    private Scout.Errand errand;
    private Thing enemy;
    private int progress;
    private int ticsWithoutProgress;
    private int ticsFighting;
    private int ticsRiding;
    private int ticsToWait;
    private int speed;
    private int circling = Angles.DEG_90;

    Bot(Game game, int slot, Random random, boolean longtics) {
        this.game = game;
        this.player = game.player(slot);
        this.random = random;
        this.gunner = new Gunner(game, player, random);
        this.turnStep = longtics ? 1 : Command.TURN_STEP;
    }

    /** The game was taken back to an earlier tic. */
    void rewound() {
        scout.forgetTheFuture();
        errand = null;
        enemy = null;
        ticsFighting = random.nextInt(2) * LONGEST_FIGHT;
    }

    Command next() {
        if (game.phase() != Phase.LEVEL || !player.isAlive()) {
            errand = null;
            return Command.WAIT.withButtons(random.nextInt(20) == 0 ? Command.USE : 0);
        }
        if (scout == null || scout.world != game.world()) {
            scout = new Scout(game.world(), player, random);
            errand = null;
            enemy = null;
        }
        scout.noteWhereabouts();
        if (game.tic() % 4 == 0) {
            enemy = gunner.enemy();
        }
        // A fight that drags on is carried on in passing, so that the bot gets around.
        ticsFighting = enemy == null ? Math.max(0, ticsFighting - 1) : (ticsFighting + 1) % (3 * LONGEST_FIGHT);
        Command move = enemy != null && ticsFighting < LONGEST_FIGHT ? circle() : runErrand();
        return move.withButtons(move.buttons() | gunner.buttons(enemy));
    }

    private Command circle() {
        errand = null;
        if (random.nextInt(25) == 0) {
            circling = -circling;
        }
        int towards = bearingTo(enemy.x(), enemy.y());
        boolean close = gunner.distanceTo(enemy) < 200 * Fixed.UNIT;
        int aside = gunner.isMelee() ? circling / 4 : close ? circling / 2 * 3 : circling;
        return steer(towards, towards + aside, 12 * Fixed.UNIT);
    }

    private Command runErrand() {
        Thing body = player.body();
        if (ticsToWait > 0 || isRiding()) {
            ticsToWait = Math.max(0, ticsToWait - 1);
            return steer(facing(body.angle()), 0, 0);
        }
        if (errand == null) {
            errand = scout.next();
            progress = 0;
            ticsWithoutProgress = 0;
            speed = (8 + random.nextInt(16)) * Fixed.UNIT;
        }
        List<Scout.Place> path = errand.path();
        for (int i = progress + 1; i < Math.min(path.size(), progress + 2 * LOOK_AHEAD); i++) {
            if (Fixed.roughLength(path.get(i).x() - body.x(), path.get(i).y() - body.y()) < NEAR) {
                progress = i;
                ticsWithoutProgress = 0;
            }
        }
        if (progress == path.size() - 1 || ++ticsWithoutProgress > STUCK_TICS) {
            return finishErrand();
        }
        Scout.Place ahead = path.get(Math.min(path.size() - 1, progress + (ticsWithoutProgress > 6 ? 1 : LOOK_AHEAD)));
        int heading = bearingTo(ahead.x(), ahead.y());
        return steer(facing(speed > 16 * Fixed.UNIT ? heading + Angles.DEG_45 : heading), heading, speed);
    }

    private Command finishErrand() {
        Line line = errand.toUse();
        int heading = random.nextInt();
        ticsToWait = line != null ? 20 + random.nextInt(20) : errand.path().size() < LOOK_AHEAD ? 3 : 0;
        errand = null;
        if (line != null) {
            heading = bearingTo(line.x + line.dx / 2, line.y + line.dy / 2);
        }
        return steer(heading, heading, 4 * Fixed.UNIT)
                .withButtons(line != null || random.nextBoolean() ? Command.USE : 0);
    }

    /** Whether it stands on a lift that will bring it up. */
    private boolean isRiding() {
        int sector = player.body().sector();
        boolean lowered = game.world().terrain.floors.get(sector)
                < game.world().map().sectors().get(sector).floor();
        ticsRiding = lowered && game.world().sectors.isBusy(sector) ? ticsRiding + 1 : 0;
        return ticsRiding > 2 && ticsRiding < LONGEST_RIDE;
    }

    private int facing(int otherwise) {
        return enemy == null ? otherwise : bearingTo(enemy.x(), enemy.y());
    }

    private int bearingTo(int x, int y) {
        return Angles.bearing(x - player.body().x(), y - player.body().y());
    }

    /** Faces one way, and thrusts so that the momentum comes nearer to {@code wanted} along {@code heading}. */
    private Command steer(int facing, int heading, int wanted) {
        Thing body = player.body();
        int dx = Fixed.mul(wanted, Angles.cos(heading)) - body.momX();
        int dy = Fixed.mul(wanted, Angles.sin(heading)) - body.momY();
        int forward = (Fixed.mul(dx, Angles.cos(facing)) + Fixed.mul(dy, Angles.sin(facing))) >> 11;
        int strafe = (Fixed.mul(dx, Angles.sin(facing)) - Fixed.mul(dy, Angles.cos(facing))) >> 11;
        int excess = Math.max(Demo.FULL_SPEED, Math.max(Math.abs(forward), Math.abs(strafe)));
        int turn = Math.floorDiv(((facing - body.angle()) >> 16) + turnStep / 2, turnStep) * turnStep;
        return new Command(forward * Demo.FULL_SPEED / excess, strafe * Demo.FULL_SPEED / excess, (short) turn, 0);
    }
}
