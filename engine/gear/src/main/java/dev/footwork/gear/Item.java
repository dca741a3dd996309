package dev.footwork.gear;

import org.jspecify.annotations.Nullable;

/** A prop that fits in an {@link Inventory}. {@link Props#addItem} makes one. */
public final class Item extends Prop {
    @Nullable
    Inventory carrier;

    private final int size;

    Item(Props owner, int id, String name, int size) {
        super(owner, id, name);
        this.size = size;
    }

    /** How much of a {@link Location} it fills. */
    public int size() {
        return size;
    }

    /** The inventory that it is in, or null. */
    public @Nullable Inventory carrier() {
        return carrier;
    }
}
