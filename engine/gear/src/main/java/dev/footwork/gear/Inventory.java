package dev.footwork.gear;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The items that a prop carries, in named {@link Location}s. An equipped item keeps its room in its location, so it can
 * always be put away.
 */
public final class Inventory {
    private final Prop wearer;
    private final String hand;
    private final List<Location> locations;
    private final List<List<Item>> contents = new ArrayList<>();
    private @Nullable Item inHand;
    private @Nullable Item cursor;

    /**
     * An empty inventory.
     *
     * @param hand the wearer's node on which an equipped item is mounted
     * @param locations in the order of their number keys, from 1
     */
    public Inventory(Prop wearer, String hand, List<Location> locations) {
        if (!wearer.hasNode(hand)) {
            throw new IllegalArgumentException(
                    wearer + " has no node named " + hand + "; it has " + wearer.nodeNames());
        }
        this.wearer = wearer;
        this.hand = hand;
        this.locations = List.copyOf(locations);
        for (Location location : this.locations) {
            if (indexOf(location.name()) != contents.size()) {
                throw new IllegalArgumentException("two locations are named " + location.name());
            }
            contents.add(new ArrayList<>());
        }
    }

    public List<Location> locations() {
        return locations;
    }

    /** The items in a location, in the order in which they came. */
    public List<Item> items(String location) {
        return Collections.unmodifiableList(contents.get(require(location)));
    }

    /** How much of a location's size is not filled. */
    public int room(String location) {
        return room(require(location));
    }

    /** Where an item is, or null if it is not in this inventory. */
    public @Nullable Location locationOf(Item item) {
        return equals(item.carrier) ? locations.get(placeOf(item)) : null;
    }

    /** Puts an item in the location with the lowest item limit that has room, which saves the others for big things. */
    public Outcome pickUp(Item item) {
        int best = -1;
        Outcome refusal = Outcome.TOO_BIG;
        for (int i = 0; i < locations.size(); i++) {
            Outcome fit = fit(item, i);
            if (fit.isDone()
                    && (best < 0
                            || locations.get(i).itemLimit()
                                    < locations.get(best).itemLimit())) {
                best = i;
            }
            refusal = fit == Outcome.NO_ROOM ? fit : refusal;
        }
        Outcome free = canTake(item);
        return !free.isDone()
                ? free
                : best < 0 ? refusal : pickUp(item, locations.get(best).name());
    }

    /** Puts an item in a location. It leaves whatever it was mounted on, and takes along what is mounted on it. */
    public Outcome pickUp(Item item, String location) {
        int place = indexOf(location);
        Outcome free = canTake(item);
        Outcome outcome = free.isDone() ? fit(item, place) : free;
        if (outcome.isDone()) {
            item.unmount();
            put(item, place);
        }
        return outcome;
    }

    /** Moves a carried item to another location. */
    public Outcome move(Item item, String location) {
        if (!equals(item.carrier)) {
            return Outcome.NOT_CARRIED;
        }
        int from = placeOf(item);
        int to = indexOf(location);
        if (from == to) {
            return Outcome.DONE;
        }
        Outcome outcome = fit(item, to);
        if (outcome.isDone()) {
            contents.get(from).remove(item);
            put(item, to);
        }
        return outcome;
    }

    /** Mounts a carried item on the hand, by its {@link Prop#mountFrom} node, and puts the one before it away. */
    public Outcome equip(Item item) {
        Outcome outcome = equals(item.carrier) ? wearer.canMount(item, hand) : Outcome.NOT_CARRIED;
        if (outcome.isDone()) {
            putAway();
            wearer.mount(item, hand);
            inHand = item;
        }
        return outcome;
    }

    /** Empties the hand. */
    public void putAway() {
        Item item = equipped();
        if (item != null) {
            item.unmount();
        }
        inHand = null;
    }

    /** The item in the hand. It is null also while the game has mounted that item elsewhere, such as on the back. */
    public @Nullable Item equipped() {
        return inHand != null
                        && wearer.equals(inHand.parent())
                        && inHand.mountTo().equals(hand)
                ? inHand
                : null;
    }

    /** Takes an item out, and leaves it in the world where the hand is. */
    public Outcome drop(Item item) {
        if (!equals(item.carrier)) {
            return Outcome.NOT_CARRIED;
        }
        contents.get(placeOf(item)).remove(item);
        item.carrier = null;
        inHand = item.equals(inHand) ? null : inHand;
        cursor = item.equals(cursor) ? null : cursor;
        wearer.mount(item, hand);
        item.unmount();
        return Outcome.DONE;
    }

    /**
     * Answers a number key: puts the {@link #cursor} on the first item of that location or, if it is there already, on
     * the next one round. The key of an empty or missing location clears it. Returns the cursor.
     */
    public @Nullable Item cycle(int key) {
        List<Item> items = key >= 1 && key <= contents.size() ? contents.get(key - 1) : List.of();
        cursor = items.isEmpty() ? null : items.get((items.indexOf(cursor) + 1) % items.size());
        return cursor;
    }

    /** The item that a click would select, or null while the menu is closed. */
    public @Nullable Item cursor() {
        return cursor;
    }

    /** Answers a click: equips the item under the cursor and closes the menu. */
    public Outcome select() {
        Outcome outcome = cursor == null ? Outcome.NOTHING_SELECTED : equip(cursor);
        cursor = outcome.isDone() ? null : cursor;
        return outcome;
    }

    /** The names of the items in each location and in the hand, in a versioned form that later releases will load. */
    public byte[] save() {
        var places = new ArrayList<SavedInventory.Place>();
        for (int i = 0; i < locations.size(); i++) {
            List<String> names = contents.get(i).stream().map(Item::name).toList();
            places.add(new SavedInventory.Place(locations.get(i).name(), names));
        }
        Item held = equipped();
        return new SavedInventory(places, held == null ? "" : held.name()).toBytes();
    }

    /**
     * Replaces the content with what {@link #save} wrote. The items are found by name among the wearer's {@link Props};
     * those that it carried before and that the save does not name are dropped.
     *
     * @param source names the bytes in a message
     * @throws BadInputException if the bytes are damaged or their items do not exist or fit; nothing has then changed
     */
    public void load(String source, byte[] bytes) {
        SavedInventory saved = SavedInventory.fromBytes(source, bytes);
        saved.places().forEach(place -> check(source, place));
        contents.forEach(items -> List.copyOf(items).forEach(this::drop));
        for (SavedInventory.Place place : saved.places()) {
            for (String name : place.items()) {
                Item item = named(source, name);
                pickUp(item, place.location());
                if (name.equals(saved.equipped())) {
                    equip(item);
                }
            }
        }
    }

    /** Writes it for rollback, the cursor too. Save the {@link Props} with it. */
    public void writeState(Snapshot out) {
        for (int i = 0; i < contents.size(); i++) {
            List<Item> items = contents.get(i);
            out.putInt(items.size());
            for (int j = 0; j < items.size(); j++) {
                out.putInt(items.get(j).id);
            }
        }
        out.putInt(inHand == null ? -1 : inHand.id);
        out.putInt(cursor == null ? -1 : cursor.id);
    }

    /** Reads what {@link #writeState} wrote. Inventories that trade items must all be restored, in any order. */
    public void readState(Snapshot in) {
        for (int i = 0; i < contents.size(); i++) {
            List<Item> items = contents.get(i);
            for (int j = 0; j < items.size(); j++) {
                Item item = items.get(j);
                item.carrier = equals(item.carrier) ? null : item.carrier;
            }
            items.clear();
        }
        for (int i = 0; i < contents.size(); i++) {
            for (int count = in.getInt(); count > 0; count--) {
                put(withId(in.getInt()), i);
            }
        }
        int held = in.getInt();
        int marked = in.getInt();
        inHand = held < 0 ? null : withId(held);
        cursor = marked < 0 ? null : withId(marked);
    }

    private void check(String source, SavedInventory.Place place) {
        int index = indexOf(place.location());
        int room = index < 0 ? 0 : locations.get(index).size();
        for (String name : place.items()) {
            Item item = named(source, name);
            Outcome free = equals(item.carrier) && !wearer.isWithin(item) ? Outcome.DONE : canTake(item);
            Outcome outcome = free.isDone() ? fit(item, index, room) : free;
            if (!outcome.isDone()) {
                throw new BadInputException(source, name + " in " + place.location(), outcome.reason());
            }
            room -= item.size();
        }
    }

    private Item named(String source, String name) {
        if (wearer.owner.find(name) instanceof Item item) {
            return item;
        }
        throw new BadInputException(source, "the world has no item named " + name);
    }

    private Item withId(int id) {
        if (wearer.owner.withId(id) instanceof Item item) {
            return item;
        }
        throw Props.otherProps();
    }

    private Outcome canTake(Item item) {
        return item.carrier != null ? Outcome.ALREADY_CARRIED : wearer.canMount(item, hand);
    }

    private Outcome fit(Item item, int place) {
        return fit(item, place, place < 0 ? 0 : room(place));
    }

    private Outcome fit(Item item, int place, int room) {
        if (place < 0) {
            return Outcome.NO_SUCH_LOCATION;
        }
        Location location = locations.get(place);
        if (item.size() > Math.min(location.itemLimit(), location.size())) {
            return Outcome.TOO_BIG;
        }
        return item.size() > room ? Outcome.NO_ROOM : Outcome.DONE;
    }

    private void put(Item item, int place) {
        contents.get(place).add(item);
        item.carrier = this;
    }

    private int room(int place) {
        int room = locations.get(place).size();
        List<Item> items = contents.get(place);
        for (int i = 0; i < items.size(); i++) {
            room -= items.get(i).size();
        }
        return room;
    }

    private int placeOf(Item item) {
        int place = 0;
        while (!contents.get(place).contains(item)) {
            place++;
        }
        return place;
    }

    private int indexOf(String location) {
        for (int i = 0; i < locations.size(); i++) {
            if (locations.get(i).name().equals(location)) {
                return i;
            }
        }
        return -1;
    }

    private int require(String location) {
        int index = indexOf(location);
        if (index < 0) {
            throw new IllegalArgumentException("no location is named " + location + "; there are "
                    + locations.stream().map(Location::name).toList());
        }
        return index;
    }
}
