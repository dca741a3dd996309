package dev.footwork.doom.rules;

/** The 256 numbers that are all of Doom's chance. */
public final class RandomTable {
    private static final int[] VALUES = new int[256];

    static {
        for (Table.Row row : Table.read("rng.tsv")) {
            VALUES[row.number("index")] = row.number("value");
        }
    }

    private RandomTable() {}

    public static int at(int index) {
        return VALUES[index];
    }
}
