package dev.footwork.reach;

import java.util.ArrayList;
import java.util.List;

/** What one sortie has to add to the atlas. */
final class Haul {
    record Link(long from, long to) {}

    record Entry(long cell, Leg run) {}

    final List<Atlas.Sighting> sightings = new ArrayList<>();
    final List<Link> links = new ArrayList<>();
    final List<Long> rests = new ArrayList<>();
    final List<Entry> escapes = new ArrayList<>();
    final List<Entry> trespasses = new ArrayList<>();
    final List<Leg> arrivals = new ArrayList<>();
    long ticks;

    void fileIn(Atlas atlas) {
        sightings.forEach(atlas::file);
        for (Link link : links) {
            Spot from = atlas.spots.get(link.from());
            if (from != null) {
                from.link(link.to());
                from.passes++;
            }
        }
        for (Long cell : rests) {
            Spot spot = atlas.spots.get(cell);
            if (spot != null) {
                spot.rested = true;
            }
        }
        escapes.forEach(entry -> atlas.escapes.merge(entry.cell(), entry.run(), Atlas::shorter));
        trespasses.forEach(entry -> atlas.trespasses.merge(entry.cell(), entry.run(), Atlas::shorter));
        for (Leg run : arrivals) {
            atlas.fastest = atlas.fastest == null ? run : Atlas.shorter(atlas.fastest, run);
            Spot last = atlas.spots.get(run.foothold);
            if (last != null) {
                last.leadsOn = true;
            }
        }
    }
}
