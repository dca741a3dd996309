package dev.footwork.motion.collision;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in {@link CollisionWorld}: colliders that are added, moved and removed while it runs. For one thread. */
public final class Colliders implements CollisionWorld {
    private final ColliderTree tree = new ColliderTree();
    private final List<Collider> shapes = new ArrayList<>();
    private final List<Collider> bodies = new ArrayList<>();
    private final List<Mover> movers = new ArrayList<>();
    private final List<Collider> found = new ArrayList<>(64);
    private final List<CollisionWorld> others = new ArrayList<>();
    private final Removals removals = new Removals();
    private final Region spot = new Region();
    private final Gap pointGap = new Gap();
    private final double tickSeconds;
    private int nextId;
    private long revision;

    /** An empty world, whose platforms move by {@code tickSeconds} on each {@link #advance}. */
    public Colliders(double tickSeconds) {
        if (!(tickSeconds > 0 && tickSeconds <= 1)) {
            throw new IllegalArgumentException("a tick must last above 0 and at most 1 s, but lasts " + tickSeconds);
        }
        this.tickSeconds = tickSeconds;
    }

    /** Adds a solid at the origin. */
    public Collider add(Shape shape) {
        var collider = new Collider(this, nextId++, shape);
        shapes.add(collider);
        return collider.appear();
    }

    /** Makes a mover an obstacle to others, in {@link Layers#CHARACTERS}. */
    public Collider add(Mover mover) {
        var collider = new Collider(this, nextId++, Shape.none());
        mover.attach(collider);
        collider.restoreLayers(Layers.CHARACTERS);
        bodies.add(collider);
        movers.add(mover);
        return collider;
    }

    /** Removes a collider for good. Returns false if it is not here. */
    public boolean remove(Collider collider) {
        int body = bodies.indexOf(collider);
        if (body >= 0) {
            bodies.remove(body);
            movers.remove(body);
        } else if (!shapes.remove(collider)) {
            return false;
        }
        collider.markRemoved();
        removals.add(collider, nextId);
        return true;
    }

    /** Lets everything here collide with another engine's world too. */
    public void include(CollisionWorld other) {
        others.add(other);
        revision++;
    }

    /** The colliders with shapes, in the order of adding. */
    public List<Collider> all() {
        return Collections.unmodifiableList(shapes);
    }

    /** The collider with that id, or null. A removed one is found while a state that still restores may name it. */
    public @Nullable Collider find(int id) {
        Collider known = find(shapes, id);
        known = known != null ? known : find(bodies, id);
        return known != null ? known : removals.find(id);
    }

    /** Moves the platforms by one tick. */
    public void advance() {
        removals.onTick();
        for (int i = 0; i < shapes.size(); i++) {
            shapes.get(i).advance(tickSeconds);
        }
    }

    @Override
    public void collect(Region region, int mask, Collector out) {
        found.clear();
        tree.find(region, mask, found);
        sortFound();
        for (int i = 0; i < found.size(); i++) {
            out.add(found.get(i));
        }
        for (int i = 0; i < others.size(); i++) {
            others.get(i).collect(region, mask, out);
        }
    }

    @Override
    public long revision() {
        long sum = revision;
        for (int i = 0; i < others.size(); i++) {
            sum += others.get(i).revision();
        }
        return sum;
    }

    /** Draws the edges of every shape that is switched on. */
    public void draw(Lines out) {
        for (Collider collider : shapes) {
            Lines.Kind kind = collider.role() == Role.SOLID ? Lines.Kind.SOLID : Lines.Kind.VOLUME;
            if (collider.isPresent()) {
                collider.shape().forEachTriangle((a, b, c) -> {
                    out.line(kind, collider.toWorld(a), collider.toWorld(b));
                    out.line(kind, b, collider.toWorld(c));
                    out.line(kind, c, a);
                });
            }
        }
    }

    /** Writes the places, motion and layers of the shapes. Movers write their own state. */
    public void writeState(Snapshot out) {
        out.putLong(roster());
        for (int i = 0; i < shapes.size(); i++) {
            shapes.get(i).writeState(out);
        }
    }

    /**
     * Reads what {@link #writeState} wrote.
     *
     * @throws BadInputException before changing anything, if the world then had other colliders or characters
     */
    public void readState(Snapshot in) {
        if (in.getLong() != roster()) {
            throw new BadInputException(
                    "snapshot",
                    "it was saved in a world with other colliders or characters;"
                            + " to roll back across a change, switch them off with setLayers(Layers.NONE) instead of removing them");
        }
        removals.onRestore();
        for (int i = 0; i < shapes.size(); i++) {
            shapes.get(i).readState(in);
        }
    }

    double tickSeconds() {
        return tickSeconds;
    }

    int faceAt(Mesh mesh, Vec3 point) {
        spot.centre.set(point);
        return mesh.replacedFaceAt(spot, pointGap);
    }

    /** The leaf gets a margin, so that most small moves leave the tree as it is. */
    void reindex(Collider collider, Region bounds, double margin) {
        revision++;
        ColliderTree.Node leaf = collider.leaf;
        if (leaf.isInTree()) {
            if (collider.isPresent() && leaf.box.contains(bounds)) {
                return;
            }
            tree.remove(leaf);
        }
        if (collider.isPresent()) {
            leaf.box.setGrown(bounds, margin, margin);
            tree.insert(leaf);
        }
    }

    /** A solid that appears out of nowhere may swallow a body whole, which no sweep would notice. */
    void warnMoversIn(Region bounds) {
        for (int i = 0; i < movers.size(); i++) {
            Vec3 at = bodies.get(i).currentPose().position;
            if (bounds.touches(at.x, at.y, at.z, at.x, at.y, at.z)) {
                movers.get(i).unchecked = true;
            }
        }
    }

    /** By id, since the tree's own order would differ after a restore. The JDK's sort allocates. */
    private void sortFound() {
        for (int gap = found.size() / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11) {
            for (int i = gap; i < found.size(); i++) {
                for (int j = i;
                        j >= gap && found.get(j - gap).id() > found.get(j).id();
                        j -= gap) {
                    Collections.swap(found, j, j - gap);
                }
            }
        }
    }

    private long roster() {
        long roster = shapes.size();
        for (int i = 0; i < shapes.size() + bodies.size(); i++) {
            roster = roster * 1_000_003 + (i < shapes.size() ? shapes.get(i) : bodies.get(i - shapes.size())).id() + 1;
        }
        return roster;
    }

    private static @Nullable Collider find(List<Collider> sorted, int id) {
        int low = 0;
        int high = sorted.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted.get(middle).id() < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < sorted.size() && sorted.get(low).id() == id ? sorted.get(low) : null;
    }
}
