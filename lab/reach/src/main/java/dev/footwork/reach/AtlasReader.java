package dev.footwork.reach;

import dev.footwork.core.BadInputException;
import dev.footwork.core.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what {@link AtlasWriter} wrote. */
final class AtlasReader {
    private final List<Leg> legs = new ArrayList<>(List.of(Leg.START));
    private final Snapshot in;

    private AtlasReader(Snapshot in) {
        this.in = in;
    }

    static Atlas read(Question question, Snapshot in) {
        if (in.getInt() != AtlasWriter.VERSION) {
            throw new BadInputException("saved search", "it is not of version " + AtlasWriter.VERSION);
        }
        var reader = new AtlasReader(in);
        var atlas = new Atlas(question);
        for (int left = in.getInt(); left > 0; left--) {
            atlas.add(reader.niche());
        }
        for (int left = in.getInt(); left > 0; left--) {
            atlas.spots.put(in.getLong(), reader.spot());
        }
        reader.runs(atlas.escapes);
        reader.runs(atlas.trespasses);
        atlas.fastest = reader.runOrNone();
        if (atlas.niches.isEmpty()) {
            throw damaged();
        }
        return atlas;
    }

    private Niche niche() {
        var niche = new Niche(in.getLong(), in.getLong(), in.getInt(), in.getInt(), run(), place());
        niche.recent = run();
        niche.picks = in.getInt();
        niche.hurries = in.getInt();
        for (int way = 0; way < Niche.WAYS; way++) {
            niche.speediest[way] = runOrNone();
            niche.speeds[way] = in.getFloat();
        }
        return niche;
    }

    private Spot spot() {
        var spot = new Spot(run(), place());
        spot.tries = in.getInt();
        spot.passes = in.getInt();
        spot.rested = in.getBoolean();
        spot.leadsOn = in.getBoolean();
        for (int left = in.getInt(); left > 0; left--) {
            spot.link(in.getLong());
        }
        return spot;
    }

    private void runs(Map<Long, Leg> byCell) {
        for (int left = in.getInt(); left > 0; left--) {
            byCell.put(in.getLong(), run());
        }
    }

    private Place place() {
        return new Place(in.getDouble(), in.getDouble(), in.getDouble());
    }

    private Leg run() {
        Leg run = runOrNone();
        if (run == null) {
            throw damaged();
        }
        return run;
    }

    private @Nullable Leg runOrNone() {
        int number = in.getInt();
        if (number == AtlasWriter.NO_RUN) {
            return null;
        }
        if (number < 0 || number >= legs.size()) {
            throw damaged();
        }
        Leg run = legs.get(number);
        for (int left = in.getInt(); left > 0; left--) {
            run = run.then(in.getInt(), in.getInt(), in.getLong());
            legs.add(run);
        }
        return run;
    }

    private static BadInputException damaged() {
        return new BadInputException("saved search", "it is damaged");
    }
}
