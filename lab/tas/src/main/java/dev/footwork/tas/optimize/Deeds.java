package dev.footwork.tas.optimize;

import dev.footwork.doom.GameSetup;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Observer;
import dev.footwork.doom.play.Sectors;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.rules.Effect;
import dev.footwork.doom.rules.LineSpecial;
import dev.footwork.doom.rules.Types;
import dev.footwork.doom.space.Line;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Watches a run for what later parts of it may depend on: movers that it starts, teleports, keys, weapons, the exit. */
final class Deeds implements Observer {
    private final Start start;
    private final Game game;
    private final Set<Waypoint> asked;
    private final List<Milestone> seen = new ArrayList<>();
    private @Nullable Milestone exit;
    private boolean teleported;

    /** @param asked lines and items that count whatever they do */
    Deeds(Start start, Game game, Set<Waypoint> asked) {
        this.start = start;
        this.game = game;
        this.asked = asked;
    }

    /** Those since the last call. */
    List<Milestone> take() {
        List<Milestone> taken = List.copyOf(seen);
        seen.clear();
        return taken;
    }

    /** Whether the player was teleported since the last call. */
    boolean takeTeleport() {
        boolean taken = teleported;
        teleported = false;
        return taken;
    }

    Optional<Milestone> exit() {
        return Optional.ofNullable(exit);
    }

    @Override
    public void triggered(Thing body, Line line) {
        LineSpecial special = LineSpecial.of(game.world().terrain.lineSpecials.get(line.index));
        if (special == null || !isOwn(body) || special.trigger() == LineSpecial.Trigger.GUN) {
            return;
        }
        Milestone milestone = Milestone.ofLine(line, special, Vector.placeOf(body), start);
        if (special.effect() == Effect.EXIT || special.effect() == Effect.SECRET_EXIT) {
            exit = milestone;
        } else if (asked.contains(new Waypoint.Trigger(line.index)) || hasEffect(line, special, body)) {
            seen.add(milestone);
        }
    }

    @Override
    public void pickedUp(Thing body, Thing item) {
        boolean isKey = item.type() >= Types.BLUE_CARD && item.type() <= Types.BLUE_SKULL;
        boolean isWeapon = item.type() >= Types.BFG && item.type() <= Types.SUPER_SHOTGUN;
        boolean matters = isKey || (isWeapon && !game.setup.has(GameSetup.Option.NO_MONSTERS));
        if (isOwn(body) && item.spot() >= 0 && (matters || asked.contains(new Waypoint.Item(item.spot())))) {
            seen.add(Milestone.ofItem(item, start));
        }
    }

    @Override
    public void teleported(Thing body) {
        teleported |= isOwn(body);
    }

    /** Doors that open by hand are no milestones: a way knows them. This is asked just before the effect starts. */
    private boolean hasEffect(Line line, LineSpecial special, Thing body) {
        boolean isWalked = special.trigger() == LineSpecial.Trigger.WALK;
        if (special.effect() == Effect.TELEPORT) {
            return line.isBehind(body.x(), body.y());
        }
        if ((!isWalked && special.trigger() != LineSpecial.Trigger.SWITCH)
                || special.monsters() == LineSpecial.Monsters.ONLY
                || special.effect().name().startsWith("LIGHT")) {
            return false;
        }
        Sectors sectors = game.world().sectors;
        for (int sector = sectors.nextTagged(line.tag, -1);
                sector >= 0;
                sector = sectors.nextTagged(line.tag, sector)) {
            if (!sectors.isBusy(sector)) {
                return special.lock() == null || game.player(start.slot()).hasKey(special.lock());
            }
        }
        return false;
    }

    private boolean isOwn(Thing body) {
        return body == game.player(start.slot()).body();
    }
}
