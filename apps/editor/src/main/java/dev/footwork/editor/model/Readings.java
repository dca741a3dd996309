package dev.footwork.editor.model;

import dev.footwork.cli.doom.Units;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.map.MapData;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Player;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.rules.Ammo;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.space.Fixed;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Locale;

/** The game's state in words and numbers, for the readout and the trackers. */
public final class Readings {
    /** One row of the readout. */
    public record Row(String label, String value) {}

    private static final List<String> WEAPONS =
            List.of("fist", "pistol", "shotgun", "chaingun", "launcher", "plasma", "BFG", "chainsaw", "SSG");
    private static final double TURN = 256;

    private final Game game;
    private final World world;
    private final Trail trail;
    private final int slot;
    private final Thing body;
    private final boolean raw;

    /** At the session's cursor. If {@code raw}, lengths are 16.16 and the angle is in 2^32 to the turn. */
    public Readings(Session session, boolean raw) {
        game = session.game();
        world = game.world();
        trail = session.timeline().trail();
        slot = session.slot();
        body = game.player(slot).body();
        this.raw = raw;
    }

    /** Where in the run this is, such as {@code MAP01 0:02.34}. */
    public String place() {
        String phase = switch (game.phase()) {
            case LEVEL -> game.isPaused() ? ", paused" : "";
            case INTERMISSION -> ", intermission";
            case TEXT -> ", text screen";
        };
        return world.map().name() + " " + Units.time(world.time()) + phase;
    }

    public List<Row> motion() {
        int tic = game.tic();
        long angle = Integer.toUnsignedLong(body.angle());
        return List.of(
                new Row("x", length(body.x())),
                new Row("mom x", length(body.momX())),
                new Row("y", length(body.y())),
                new Row("mom y", length(body.momY())),
                new Row("z", length(body.z())),
                new Row("mom z", length(body.momZ())),
                new Row("moved", length(trail.moved(tic, slot))),
                new Row("speed", length(Fixed.length(body.momX(), body.momY()))),
                new Row("towards", direction(tic)),
                new Row("angle", raw ? String.valueOf(angle) : Units.angle(angle)));
    }

    public List<Row> status() {
        Player player = game.player(slot);
        int damage = trail.damage(game.tic(), slot);
        return List.of(
                new Row("rng", String.valueOf(game.randomIndex())),
                new Row("dealt", player.damageDealt() + (damage > 0 ? " (+" + damage + ")" : "")),
                new Row("health", String.valueOf(player.health())),
                new Row("armor", String.valueOf(player.armor())),
                new Row("bullets", String.valueOf(player.ammo(Ammo.BULLETS))),
                new Row("shells", String.valueOf(player.ammo(Ammo.SHELLS))),
                new Row("rockets", String.valueOf(player.ammo(Ammo.ROCKETS))),
                new Row("cells", String.valueOf(player.ammo(Ammo.CELLS))),
                new Row("weapon", player.weapon() < WEAPONS.size() ? WEAPONS.get(player.weapon()) : "none"),
                new Row("kills", player.kills() + " of " + world.totalKills()));
    }

    /** A heading, and then the subject's present state. */
    public List<String> of(Subject subject) {
        if (!subject.isIn(world.map())) {
            return List.of(subject.title(), "is in " + subject.map());
        }
        return switch (subject.kind()) {
            case LINE -> line(subject);
            case SECTOR -> sector(subject);
            case THING -> thing(subject);
        };
    }

    /** A thing that a map did not place has no number, and can be described all the same. */
    public List<String> of(Thing thing) {
        String title = (thing.spot() < 0 ? "" : "thing " + thing.spot() + ", ")
                + thing.info().name().replace('-', ' ');
        String action = game.rules.states().get(thing.state()).action().name().toLowerCase(Locale.ROOT);
        return List.of(
                title,
                "at " + length(thing.x()) + ", " + length(thing.y()),
                "z " + length(thing.z()) + ", health " + thing.health(),
                "state " + thing.state() + (action.equals("none") ? "" : " (" + action.replace('_', ' ') + ")")
                        + (thing.tics() == Thing.FOR_EVER ? "" : " for " + Units.count(thing.tics(), "tic")));
    }

    private List<String> line(Subject subject) {
        MapData.Line line = world.map().lines().get(subject.index());
        LineSpecial special = LineSpecial.of(line.special());
        long distance = Math.round(Line2D.ptSegDist(line.x1(), line.y1(), line.x2(), line.y2(), body.x(), body.y()));
        if (line.special() == 0 || special == null) {
            return List.of(subject.title(), "distance " + length(distance));
        }
        String does = (special.trigger() + ": " + special.effect())
                .toLowerCase(Locale.ROOT)
                .replace('_', ' ');
        int fired = world.lastTriggered(subject.index());
        return List.of(
                subject.title() + ", " + does,
                "distance " + length(distance),
                fired == 0 ? "has not fired" : "fired on tic " + fired);
    }

    private List<String> sector(Subject subject) {
        int index = subject.index();
        return List.of(
                subject.title() + (world.sectors.isBusy(index) ? ", active" : ""),
                "floor " + length(world.terrain.floors.get(index)),
                "ceiling " + length(world.terrain.ceilings.get(index)));
    }

    private List<String> thing(Subject subject) {
        Thing thing = world.things.fromSpot(subject.index());
        if (thing != null && thing.isPresent()) {
            return of(thing);
        }
        int type = world.map().things().get(subject.index()).number();
        if (type >= 1 && type <= TicInput.SLOTS) {
            return List.of(subject.title(), "is a start of player " + type);
        }
        int taken = world.lastCollected(subject.index());
        return List.of(subject.title(), taken == 0 ? "is not in the game" : "taken on tic " + taken);
    }

    /** In the 256ths that the angle is given in. */
    private String direction(int tic) {
        if (trail.moved(tic, slot) == 0) {
            return "-";
        }
        double turns = Math.atan2((double) trail.movedY(tic, slot), (double) trail.movedX(tic, slot)) / (2 * Math.PI);
        return String.format(Locale.ROOT, "%.6f", (turns * TURN + TURN) % TURN);
    }

    private String length(long value) {
        return raw ? String.valueOf(value) : Units.units(value);
    }
}
