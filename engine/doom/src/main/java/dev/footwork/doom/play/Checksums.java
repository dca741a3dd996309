package dev.footwork.doom.play;

/** The checksums of a trace: one over all things and one over all sectors. docs/doom-replay.md defines them. */
public final class Checksums {
    private static final int MODULUS = 65521;
    private static final int FLAGS_WITHOUT_COLOUR = 0x3ffffff;

    private long low = 1;
    private long high;

    private Checksums() {}

    public static int countThings(World world) {
        int count = 0;
        for (Thing thing = world.things.first(); thing != null; thing = world.things.after(thing)) {
            count++;
        }
        return count;
    }

    public static int ofThings(World world) {
        var sum = new Checksums();
        for (Thing t = world.things.first(); t != null; t = world.things.after(t)) {
            sum.add(
                    t.type(),
                    t.x(),
                    t.y(),
                    t.z(),
                    t.momX(),
                    t.momY(),
                    t.momZ(),
                    t.angle(),
                    t.health(),
                    t.state(),
                    t.tics(),
                    t.flags() & FLAGS_WITHOUT_COLOUR);
        }
        return sum.value();
    }

    public static int ofSectors(World world) {
        var sum = new Checksums();
        for (int s = 0; s < world.sectors.count(); s++) {
            sum.add(
                    world.terrain.floors.get(s),
                    world.terrain.ceilings.get(s),
                    world.sectors.light(s),
                    world.sectors.special(s));
        }
        return sum.value();
    }

    private void add(int... fields) {
        long hash = 0;
        for (int field : fields) {
            hash = (hash * 251 + Integer.toUnsignedLong(field)) % MODULUS;
        }
        low = (low + hash) % MODULUS;
        high = (high + low) % MODULUS;
    }

    private int value() {
        return (int) (high << 16 | low);
    }
}
