package dev.footwork.gear;

/**
 * A named part of an {@link Inventory}, such as a backpack or a belt.
 *
 * @param size the most that the sizes of its items may add up to
 * @param itemLimit the size of the largest item that it takes
 */
public record Location(String name, int size, int itemLimit) {
    public Location {
        Props.checkName(name);
        if (size < 0 || itemLimit < 0) {
            throw new IllegalArgumentException("the size and item limit of " + name + " must be at least 0, but are "
                    + size + " and " + itemLimit);
        }
    }
}
