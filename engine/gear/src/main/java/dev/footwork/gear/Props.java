package dev.footwork.gear;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The props and items of one world, on one thread. */
public final class Props {
    private static final int LONGEST_NAME = 1000;

    final Transform step = new Transform();
    final Transform sum = new Transform();
    final StringBuilder letters = new StringBuilder();

    /** In the order of their ids. */
    private final List<Prop> all = new ArrayList<>();

    private final List<Prop> view = Collections.unmodifiableList(all);
    private final Map<String, Prop> byName = new HashMap<>();
    private int nextId;

    /** A world without props. */
    public Props() {}

    /** Adds a prop at the origin. Its name must be new. */
    public Prop add(String name) {
        return register(new Prop(this, nextId, name));
    }

    /** Adds an item at the origin. Its name must be new; a saved inventory finds it by that. */
    public Item addItem(String name, int size) {
        if (size < 0) {
            throw new IllegalArgumentException("the size of " + name + " must be at least 0, but is " + size);
        }
        return register(new Item(this, nextId, name, size));
    }

    /** Takes a prop out of its inventory, its tree and the world. What was mounted on it stays where it is. */
    public boolean remove(Prop prop) {
        if (!byName.remove(prop.name(), prop)) {
            return false;
        }
        if (prop instanceof Item item && item.carrier != null) {
            item.carrier.drop(item);
        }
        List.copyOf(prop.children()).forEach(Prop::unmount);
        prop.unmount();
        prop.removed = true;
        return all.remove(prop);
    }

    /** The prop or item with that name, or null. */
    public @Nullable Prop find(String name) {
        return byName.get(name);
    }

    /** In the order of adding. */
    public List<Prop> all() {
        return view;
    }

    /** Writes, for rollback, where every prop is and how it is mounted. Nodes are the game's, and are left out. */
    public void writeState(Snapshot out) {
        out.putInt(all.size());
        for (int i = 0; i < all.size(); i++) {
            all.get(i).writeState(out);
        }
    }

    /** Reads what {@link #writeState} wrote, in a world with the same props. */
    public void readState(Snapshot in) {
        if (in.getInt() != all.size()) {
            throw otherProps();
        }
        for (int i = 0; i < all.size(); i++) {
            withId(in.getInt()).readState(in);
        }
    }

    Prop withId(int id) {
        int low = 0;
        int high = all.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            Prop prop = all.get(middle);
            if (prop.id == id) {
                return prop;
            }
            low = prop.id < id ? middle + 1 : low;
            high = prop.id < id ? high : middle;
        }
        throw otherProps();
    }

    static BadInputException otherProps() {
        return new BadInputException("snapshot", "it was saved in a world with other props");
    }

    static void checkName(String name) {
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException(
                    "a name must have 1 to " + LONGEST_NAME + " characters, but has " + name.length());
        }
    }

    private <P extends Prop> P register(P prop) {
        checkName(prop.name());
        if (byName.putIfAbsent(prop.name(), prop) != null) {
            throw new IllegalArgumentException("there is already a prop named " + prop.name());
        }
        all.add(prop);
        nextId++;
        return prop;
    }
}
