package dev.footwork.doom.dehacked;

import java.util.List;
import java.util.Locale;

/** A thing's {@code Bits}: a number, or names joined by {@code +}. */
final class ThingBits {
    /** From bit 0 up. */
    private static final List<String> NAMES = List.of(("special solid shootable nosector noblockmap ambush justhit"
                    + " justattacked spawnceiling nogravity dropoff pickup noclip slide float teleport missile dropped"
                    + " shadow noblood corpse infloat countkill countitem skullfly notdmatch translation1 translation2"
                    + " touchy bounces friend translucent")
            .split(" "));

    private static final int VANILLA = (1 << 28) - 1;
    private static final int TRANSLUCENT = 1 << 31;

    private ThingBits() {}

    static int parse(String value) {
        int bits = 0;
        for (String word : value.split("[\\s,+|]+", -1)) {
            int bit = NAMES.indexOf(word.equals("translation") ? "translation1" : word);
            if (bit >= 0) {
                bits |= 1 << bit;
            } else if (word.matches("-?\\d\\w*")) {
                bits |= Settings.number("Bits", word);
            } else if (!word.isEmpty()) {
                throw new IllegalArgumentException(word.toUpperCase(Locale.ROOT) + " is not one of vanilla's Bits");
            }
        }
        int later = bits & ~VANILLA & ~TRANSLUCENT;
        if (later != 0) {
            String name = NAMES.get(Integer.numberOfTrailingZeros(later)).toUpperCase(Locale.ROOT);
            throw new IllegalArgumentException("the bit " + name + " is MBF's, and beyond vanilla");
        }
        return bits & VANILLA;
    }
}
