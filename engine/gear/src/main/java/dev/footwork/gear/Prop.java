package dev.footwork.gear;

import dev.footwork.core.Snapshot;
import dev.footwork.motion.collision.Collider;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An object with named nodes, which can be mounted on another. Its {@link #mountFrom} node then coincides with the
 * parent's node named {@link #mountTo}, however either of them moves. {@link Props#add} makes one.
 */
public sealed class Prop permits Item {
    /** The node that every prop has, at its own origin. */
    public static final String ORIGIN = "origin";

    final Props owner;
    final int id;
    boolean removed;

    private final String name;
    private final Map<String, Transform> nodes = new LinkedHashMap<>();
    private final List<Prop> children = new ArrayList<>();
    private final List<Prop> childrenView = Collections.unmodifiableList(children);
    /** Its place in the world while it is not mounted. */
    private final Transform place = new Transform();

    private String mountTo = ORIGIN;
    private String mountFrom = ORIGIN;
    private double useRadius;
    private @Nullable Prop parent;
    private @Nullable Collider collider;
    private @Nullable Object userData;

    Prop(Props owner, int id, String name) {
        this.owner = owner;
        this.id = id;
        this.name = name;
        nodes.put(ORIGIN, new Transform());
    }

    /** Unique among its {@link Props}. */
    public final String name() {
        return name;
    }

    /** Adds a node, or moves one, to a copy of {@code local}. Whatever is mounted by it follows. */
    public final Prop setNode(String node, Transform local) {
        if (node.equals(ORIGIN)) {
            throw new IllegalArgumentException("the node " + ORIGIN + " cannot be moved");
        }
        nodes.computeIfAbsent(node, added -> new Transform()).set(local);
        return this;
    }

    /** In the order of adding. */
    public final Set<String> nodeNames() {
        return Collections.unmodifiableSet(nodes.keySet());
    }

    /** The parent's node that it is, or will be, mounted to. */
    public final String mountTo() {
        return mountTo;
    }

    /** Its own node that it is mounted by. */
    public final String mountFrom() {
        return mountFrom;
    }

    /** Takes effect at once. It is refused if the present parent has no such node. */
    public final Outcome setMountTo(String node) {
        if (parent != null && !parent.hasNode(node)) {
            return Outcome.NO_SUCH_NODE;
        }
        mountTo = node;
        return Outcome.DONE;
    }

    /** Takes effect at once. */
    public final Outcome setMountFrom(String node) {
        if (!hasNode(node)) {
            return Outcome.NO_SUCH_NODE;
        }
        mountFrom = node;
        return Outcome.DONE;
    }

    /** Mounts a prop, with all that is mounted on it, to the node that its {@link #mountTo} names. */
    public final Outcome mount(Prop child) {
        return mount(child, child.mountTo);
    }

    /** The same, to another node. The child leaves its former parent, and comes last among the children. */
    public final Outcome mount(Prop child, String node) {
        Outcome outcome = canMount(child, node);
        if (outcome.isDone()) {
            child.detach();
            child.mountTo = node;
            child.parent = this;
            children.add(child);
        }
        return outcome;
    }

    /** What {@link #mount} would answer: for showing where a dragged prop may be dropped. */
    public final Outcome canMount(Prop child, String node) {
        if (!isBeside(child)) {
            return Outcome.NOT_IN_WORLD;
        }
        if (isWithin(child)) {
            return Outcome.CYCLE;
        }
        return hasNode(node) ? Outcome.DONE : Outcome.NO_SUCH_NODE;
    }

    /** Takes it off its parent, and leaves it where it is in the world. */
    public final void unmount() {
        transform(place);
        detach();
    }

    /** Moves one of its {@link #children} to another place among them. */
    public final void reorder(int from, int to) {
        Objects.checkIndex(to, children.size());
        children.add(to, children.remove(from));
    }

    /** What it is mounted on, or null. */
    public final @Nullable Prop parent() {
        return parent;
    }

    /** What is mounted directly on it: a view that follows later changes. */
    public final List<Prop> children() {
        return childrenView;
    }

    /** The top of its tree. */
    public final Prop root() {
        Prop root = this;
        while (root.parent != null) {
            root = root.parent;
        }
        return root;
    }

    /** Whether it is {@code other}, or is mounted on it at any depth. */
    public final boolean isWithin(Prop other) {
        for (Prop prop = this; prop != null; prop = prop.parent) {
            if (prop.equals(other)) {
                return true;
            }
        }
        return false;
    }

    /** Visits it, at depth 0, and all that is mounted on it, each parent before its children. */
    public final void walk(ObjIntConsumer<Prop> visitor) {
        record Visit(Prop prop, int depth) {}
        var waiting = new ArrayDeque<>(List.of(new Visit(this, 0)));
        while (!waiting.isEmpty()) {
            Visit visit = waiting.pop();
            visitor.accept(visit.prop(), visit.depth());
            List<Prop> below = visit.prop().children;
            for (int i = below.size() - 1; i >= 0; i--) {
                waiting.push(new Visit(below.get(i), visit.depth() + 1));
            }
        }
    }

    /** Unmounts it and puts it at a place in the world. An item that is carried stays so, and is stowed: drop it first. */
    public final Prop place(Transform world) {
        detach();
        place.set(world);
        return this;
    }

    /** Fills {@code out} with its place in the world. */
    public final Transform transform(Transform out) {
        return transform(ORIGIN, out);
    }

    /** Fills {@code out} with the place of one of its nodes in the world. */
    public final Transform transform(String node, Transform out) {
        Transform step = owner.step;
        Transform sum = owner.sum.set(node(node));
        Prop prop = this;
        for (Prop above = parent; above != null; prop = above, above = above.parent) {
            sum.set(step.set(prop.node(prop.mountFrom)).invert().append(sum));
            sum.set(step.set(above.node(prop.mountTo)).append(sum));
        }
        return out.set(prop.place).append(sum);
    }

    /** Whether it is out of sight in an inventory, by itself or on an item that is. */
    public final boolean isStowed() {
        return root() instanceof Item item && item.carrier() != null;
    }

    /** The radius of the ball about its origin that a {@link Highlighter} looks for; 0 if it is not usable. */
    public final double useRadius() {
        return useRadius;
    }

    /** Above 0, it makes the prop usable: a {@link Highlighter} sees a ball of this radius. */
    public final Prop setUseRadius(double radius) {
        if (!(radius >= 0 && Double.isFinite(radius))) {
            throw new IllegalArgumentException("a use radius must be finite and at least 0, but is " + radius);
        }
        useRadius = radius;
        return this;
    }

    public final @Nullable Collider collider() {
        return collider;
    }

    /** Names the collider that stands for it, such as a door's, so that it does not hide the prop like a wall. */
    public final Prop setCollider(@Nullable Collider collider) {
        this.collider = collider;
        return this;
    }

    public final @Nullable Object userData() {
        return userData;
    }

    public final Prop setUserData(@Nullable Object userData) {
        this.userData = userData;
        return this;
    }

    @Override
    public final String toString() {
        return name;
    }

    final boolean hasNode(String node) {
        return nodes.containsKey(node);
    }

    /** Whether both are still in one world. */
    final boolean isBeside(Prop other) {
        return owner.equals(other.owner) && !removed && !other.removed;
    }

    final void writeState(Snapshot out) {
        out.putInt(id);
        place.writeState(out);
        out.putDouble(useRadius);
        writeName(mountTo, out);
        writeName(mountFrom, out);
        out.putBoolean(parent == null);
        out.putInt(children.size());
        for (int i = 0; i < children.size(); i++) {
            out.putInt(children.get(i).id);
        }
    }

    /** Reads what follows the id. The tree is whole again once every prop has been read. */
    final void readState(Snapshot in) {
        place.readState(in);
        useRadius = in.getDouble();
        mountTo = readName(in, mountTo);
        mountFrom = readName(in, mountFrom);
        if (in.getBoolean()) {
            parent = null;
        }
        children.clear();
        for (int count = in.getInt(); count > 0; count--) {
            Prop child = owner.withId(in.getInt());
            child.parent = this;
            children.add(child);
        }
    }

    private Transform node(String node) {
        Transform local = nodes.get(node);
        if (local == null) {
            throw new IllegalArgumentException(name + " has no node named " + node + "; it has " + nodes.keySet());
        }
        return local;
    }

    private void detach() {
        if (parent != null) {
            parent.children.remove(this);
            parent = null;
        }
    }

    private static void writeName(String name, Snapshot out) {
        out.putInt(name.length());
        for (int i = 0; i < name.length(); i++) {
            out.putInt(name.charAt(i));
        }
    }

    /** Allocates only if the name has changed. */
    private String readName(Snapshot in, String present) {
        StringBuilder read = owner.letters;
        read.setLength(0);
        for (int count = in.getInt(); count > 0; count--) {
            read.append((char) in.getInt());
        }
        return present.contentEquals(read) ? present : read.toString();
    }
}
