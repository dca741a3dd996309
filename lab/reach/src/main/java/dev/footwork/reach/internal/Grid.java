package dev.footwork.reach.internal;

import dev.footwork.reach.Physique;
import dev.footwork.reach.Place;
import dev.footwork.reach.Zone;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** Cuts space into cubes, and numbers them. With footing and without, one cube is two cells. */
public record Grid(double size) {
    public static final long NOWHERE = -1;

    private static final int BITS = 20;
    private static final long MASK = (1L << BITS) - 1;
    private static final long FOOTING = 1L << (3 * BITS);
    /** Floors lie at round heights, and should not lie between two cells. */
    private static final double OFFSET = 0.27;

    /** Cubes of half the body's longer side. */
    public static Grid usualFor(Physique physique) {
        return new Grid(Math.max(physique.width(), physique.height()) / 2);
    }

    public long cell(Place place, boolean hasFooting) {
        return pack(index(place.x()), index(place.y()), index(place.z())) | (hasFooting ? FOOTING : 0);
    }

    public Zone cubeAround(Place place) {
        double x = (index(place.x()) - OFFSET) * size;
        double y = (index(place.y()) - OFFSET) * size;
        double z = (index(place.z()) - OFFSET) * size;
        return Zone.box(x, y, z, x + size, y + size, z + size);
    }

    public static boolean hasFooting(long cell) {
        return (cell & FOOTING) != 0;
    }

    /** The cell of a grid that is four times as coarse. */
    public static long coarse(long cell) {
        return pack(quarter(cell >> (2 * BITS)), quarter(cell >> BITS), quarter(cell));
    }

    private static long quarter(long index) {
        return (index << (Long.SIZE - BITS)) >> (Long.SIZE - BITS + 2);
    }

    /** The 27 cells of the same kind around a cell, itself among them. */
    public static LongStream around(long cell) {
        return LongStream.range(0, 27).map(i -> {
            long x = (cell >> (2 * BITS)) + i / 9 - 1;
            long y = (cell >> BITS) + i / 3 % 3 - 1;
            return pack(x, y, cell + i % 3 - 1) | (cell & FOOTING);
        });
    }

    /** Groups cells that touch. */
    public static List<List<Long>> patches(Collection<Long> cells) {
        Set<Long> left = new LinkedHashSet<>(cells);
        List<List<Long>> patches = new ArrayList<>();
        for (Long seed : cells) {
            if (left.remove(seed)) {
                List<Long> patch = new ArrayList<>();
                Deque<Long> open = new ArrayDeque<>(List.of(seed));
                while (!open.isEmpty()) {
                    patch.add(open.peek());
                    around(open.pop()).filter(left::remove).forEach(open::add);
                }
                patches.add(patch);
            }
        }
        return patches;
    }

    private long index(double coordinate) {
        return (long) Math.floor(coordinate / size + OFFSET);
    }

    private static long pack(long x, long y, long z) {
        return (x & MASK) << (2 * BITS) | (y & MASK) << BITS | (z & MASK);
    }
}
