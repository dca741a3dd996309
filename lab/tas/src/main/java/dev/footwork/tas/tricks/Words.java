package dev.footwork.tas.tricks;

import dev.footwork.doom.play.Thing;
import dev.footwork.doom.space.Fixed;
import java.util.Locale;

/** Raw numbers and things, as people read them. */
final class Words {
    private Words() {}

    static String rounded(double raw) {
        return String.format(Locale.ROOT, "%.1f", raw / Fixed.UNIT);
    }

    /** A margin: runners count the small ones in raw steps. */
    static String distance(long raw) {
        return raw < Fixed.UNIT / 16 ? raw + "/65536" : Fixed.inUnits(raw) + " units";
    }

    static String tics(int count) {
        return count + (count == 1 ? " tic" : " tics");
    }

    static String name(Thing thing) {
        return thing.info().name().replaceFirst("-\\d+$", "").replace('-', ' ')
                + (thing.spot() < 0 ? "" : " (thing " + thing.spot() + ")");
    }
}
