package dev.footwork.playground.session;

import dev.footwork.core.Snapshot;
import dev.footwork.gear.Aim;
import dev.footwork.gear.AimInput;
import dev.footwork.gear.AimSettings;
import dev.footwork.gear.Highlighter;
import dev.footwork.gear.Inventory;
import dev.footwork.gear.Item;
import dev.footwork.gear.Location;
import dev.footwork.gear.Outcome;
import dev.footwork.gear.Prop;
import dev.footwork.gear.Props;
import dev.footwork.gear.Transform;
import dev.footwork.gear.WeaponPose;
import dev.footwork.motion.collision.Hit;
import dev.footwork.motion.collision.Layers;
import dev.footwork.motion.collision.Probe;
import dev.footwork.motion.collision.Vec3;
import dev.footwork.playground.level.Arena3;
import dev.footwork.playground.level.Place;
import dev.footwork.playground.level.Runner3;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The upper body of a 3D character, and the items that lie round the level's start. */
public final class Gear {
    /** The wearer's node for what is equipped. */
    public static final String HAND = "hand";

    private static final List<Location> LOCATIONS =
            List.of(new Location("back", 7, 4), new Location("belt", 3, 2), new Location("pocket", 1, 1));
    private static final double REACH_METRES = 2.5;
    private static final double SLACK_DEGREES = 20;
    private static final double RANGE_METRES = 200;
    private static final double SECONDS_BETWEEN_SHOTS = 0.1;
    private static final int MAX_MARKS = 24;

    private final Runner3<?> runner;
    private final double metre;
    private final Probe probe;
    private final Aim aim;
    private final Props props = new Props();
    private final Prop body = props.add("body");
    private final Inventory inventory;
    private final Highlighter highlighter;
    private final Deque<Vec3> marks = new ArrayDeque<>();
    private int ticksToNextShot;
    /** The click that chose an item must end before it can fire. */
    private boolean triggerSpent;

    private boolean sighting;
    private String remark = "";

    Gear(Arena3 arena, Runner3<?> runner, AimSettings settings, double yaw) {
        this.runner = runner;
        metre = arena.metre();
        probe = new Probe(runner.world().colliders()).setMask(Layers.LEVEL);
        aim = new Aim(runner.world(), runner.character(), settings, 1);
        for (int tick = 0; tick < runner.world().tickRate(); tick++) {
            aim.step(new AimInput()
                    .pose(WeaponPose.LOWERED)); // It begins at the shoulder, where free aim would eat a turn.
        }
        aim.face(yaw, 0);
        wear();
        inventory = new Inventory(body, HAND, LOCATIONS);
        highlighter = new Highlighter(runner.world(), runner.character(), body);
        layOut(arena.stops().get(0).place());
    }

    public Aim aim() {
        return aim;
    }

    public Inventory inventory() {
        return inventory;
    }

    /** The root of all that is worn or held. It stands where the torso does. */
    public Prop body() {
        return body;
    }

    public List<Item> items() {
        return props.all().stream()
                .filter(Item.class::isInstance)
                .map(Item.class::cast)
                .toList();
    }

    /** Where the latest shots hit. */
    public Collection<Vec3> marks() {
        return Collections.unmodifiableCollection(marks);
    }

    public boolean isArmed() {
        Item held = inventory.equipped();
        return held != null && Kit.of(held).isWeapon();
    }

    public boolean isSighting() {
        return sighting;
    }

    /** The loose item that would be picked up now, with all that is mounted on it. */
    public @Nullable Item highlighted() {
        Prop found = highlighter.find(aim.eye(new Transform()), REACH_METRES * metre, SLACK_DEGREES);
        return found != null && found.root() instanceof Item item ? item : null;
    }

    /** The point at which the barrel, or else the eye, is aimed. */
    public Vec3 target() {
        Transform from = isArmed() ? aim.muzzle(new Transform()) : aim.eye(new Transform());
        var hit = new Hit();
        return strikes(from, hit) ? hit.point() : from.apply(new Vec3().set(0, 0, -RANGE_METRES * metre));
    }

    /** What the last tick had to tell the player; mostly empty. */
    String remark() {
        return remark;
    }

    void tune(AimSettings settings) {
        aim.setSettings(settings);
    }

    /** The part of a tick before the character moves. */
    void step(Intent intent) {
        remark = "";
        handleItems(intent);
        ticksToNextShot = Math.max(0, ticksToNextShot - 1);
        triggerSpent &= intent.holds(Button.FIRE);
        Item held = inventory.equipped();
        boolean automatic = held != null && Kit.of(held) == Kit.RIFLE && ticksToNextShot == 0;
        boolean pulled = intent.presses(Button.FIRE) || (automatic && intent.holds(Button.FIRE));
        sighting = isArmed() && intent.holds(Button.SIGHTS);
        aim.step(new AimInput()
                .turn(intent.turnYaw(), intent.turnPitch())
                .lean((intent.holds(Button.LEAN_RIGHT) ? 1 : 0) - (intent.holds(Button.LEAN_LEFT) ? 1 : 0))
                .freeLook(intent.holds(Button.FREE_LOOK))
                .fire(pulled && !triggerSpent)
                .pose(sighting ? WeaponPose.SIGHTS : isArmed() ? WeaponPose.SHOULDER : WeaponPose.LOWERED));
        var shot = new Transform();
        if (aim.shot(shot)) {
            ticksToNextShot =
                    (int) Math.round(SECONDS_BETWEEN_SHOTS * runner.world().tickRate());
            mark(shot);
        }
    }

    /** Puts what is worn where the character now is. */
    void wear() {
        Transform torso = aim.torso(new Transform());
        Transform hand = new Transform().set(torso).invert().append(aim.hand(new Transform()));
        double height = runner.character().body().height();
        body.place(torso)
                .setNode(HAND, hand)
                .setNode(
                        "back",
                        Transform.at(0, 0.08 * height, 0.17 * metre)
                                .turn(0, 0, 25)
                                .turn(0, 90, 90))
                .setNode("hip", Transform.at(0.23 * metre, -0.04 * height, 0).turn(0, -80, 0))
                .setNode("shoulder", Transform.at(-0.17 * metre, 0.29 * height, 0));
    }

    /** Mounts an item on a prop's node. What goes into the hand is picked up and equipped. */
    Outcome mount(String itemName, String parentName, String node) {
        Item item = item(itemName);
        Prop parent = Objects.requireNonNull(props.find(parentName));
        if (!parent.equals(body) || !node.equals(HAND)) {
            if (item.carrier() != null
                    && !parent.isWithin(body)
                    && !parent.isStowed()
                    && parent.canMount(item, node).isDone()) {
                inventory.drop(item); // It stays behind with what it is put on.
            }
            return parent.mount(item, node);
        }
        Outcome taken = item.carrier() == null ? inventory.pickUp(item) : Outcome.DONE;
        return taken.isDone() ? inventory.equip(item) : taken;
    }

    Outcome stow(String itemName) {
        Item item = item(itemName);
        if (item.carrier() == null) {
            return inventory.pickUp(item);
        }
        item.unmount();
        return Outcome.DONE;
    }

    Outcome drop(String itemName) {
        Item item = item(itemName);
        if (item.carrier() != null) {
            inventory.drop(item);
        }
        for (Item part : items()) {
            if (part.isWithin(item) && part.carrier() != null) {
                Prop parent = Objects.requireNonNull(part.parent());
                String node = part.mountTo();
                inventory.drop(part);
                parent.mount(part, node);
            }
        }
        Place at = runner.pose().place();
        item.place(beside(at, 0, 0.8));
        return Outcome.DONE;
    }

    /** Only what outlasts a respawn. */
    void writeItems(Snapshot out) {
        props.writeState(out);
        inventory.writeState(out);
    }

    void readItems(Snapshot in) {
        props.readState(in);
        inventory.readState(in);
        wear();
    }

    void writeState(Snapshot out) {
        aim.writeState(out);
        writeItems(out);
        out.putInt(ticksToNextShot);
        out.putBoolean(triggerSpent);
        out.putBoolean(sighting);
        out.putInt(marks.size());
        marks.forEach(mark -> mark.writeState(out));
    }

    void readState(Snapshot in) {
        aim.readState(in);
        readItems(in);
        ticksToNextShot = in.getInt();
        triggerSpent = in.getBoolean();
        sighting = in.getBoolean();
        marks.clear();
        for (int left = in.getInt(); left > 0; left--) {
            var mark = new Vec3();
            mark.readState(in);
            marks.add(mark);
        }
    }

    private void handleItems(Intent intent) {
        List<Button> slots = List.of(Button.SLOT_1, Button.SLOT_2, Button.SLOT_3);
        for (int slot = 0; slot < slots.size(); slot++) {
            if (intent.presses(slots.get(slot)) && inventory.cycle(slot + 1) == null) {
                remark = "Nothing in: " + LOCATIONS.get(slot).name();
            }
        }
        if (intent.presses(Button.FIRE) && inventory.cursor() != null) {
            inventory.select();
            triggerSpent = true;
        }
        Item found = intent.presses(Button.USE) ? highlighted() : null;
        if (found != null) {
            Outcome outcome = inventory.pickUp(found);
            if (!outcome.isDone()) {
                remark = "Cannot take the " + found.name() + ": " + outcome.reason();
            } else if (inventory.equipped() == null && Kit.of(found).isWeapon()) {
                inventory.equip(found);
            }
        }
        Item held = inventory.equipped();
        if (held != null && intent.presses(Button.DROP)) {
            drop(held.name());
        } else if (intent.presses(Button.PUT_AWAY)) {
            inventory.putAway();
        }
    }

    private void mark(Transform shot) {
        var hit = new Hit();
        if (strikes(shot, hit)) {
            marks.add(hit.point());
            if (marks.size() > MAX_MARKS) {
                marks.remove();
            }
        }
    }

    private boolean strikes(Transform from, Hit hit) {
        Vec3 way = from.forward(new Vec3()).scale(RANGE_METRES * metre);
        return probe.ray(from.x(), from.y(), from.z(), way.x, way.y, way.z, hit);
    }

    /** Three items float on each side of the way ahead. */
    private void layOut(Place start) {
        int count = 0;
        for (Kit kit : Kit.values()) {
            int row = count / 2;
            kit.addTo(props, metre).place(beside(start, count % 2 == 0 ? 1.5 : -1.5, 1.5 + 1.3 * row));
            count++;
        }
        item("rifle").mount(item("scope"), "rail");
    }

    /** A place at waist height, some metres to the right and ahead, or as far that way as the walls allow. */
    private Transform beside(Place place, double right, double ahead) {
        Transform at =
                Transform.at(place.x(), place.y() + 0.9 * metre, place.z()).turn(place.yaw(), 0, 0);
        Vec3 way = at.rotate(new Vec3().set(right, 0, -ahead).scale(metre));
        var hit = new Hit();
        double free = probe.ray(at.x(), at.y(), at.z(), way.x, way.y, way.z, hit) ? 0.7 * hit.fraction() : 1;
        return at.move(right * metre * free, 0, -ahead * metre * free).turn(70, 0, 0);
    }

    private Item item(String name) {
        return (Item) Objects.requireNonNull(props.find(name));
    }
}
