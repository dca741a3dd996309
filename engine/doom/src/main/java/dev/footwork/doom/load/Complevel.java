package dev.footwork.doom.load;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.Footer;
import dev.footwork.doom.wad.GameFiles;
import dev.footwork.doom.wad.MapSource.Edition;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules that a demo is played by, which its header does not say, and why they were chosen. */
public record Complevel(int number, String reason) {
    private static final Map<String, String> NAMES = Map.of(
            "0", "Doom 1.2",
            "1", "Doom 1.666",
            "2", "Doom 1.9",
            "3", "The Ultimate Doom",
            "4", "Final Doom",
            "6", "TASDoom",
            "9", "Boom",
            "11", "MBF",
            "17", "PrBoom+",
            "21", "MBF21");
    /** The words that Woof writes after -complevel and -gameversion. */
    private static final Map<String, String> WORDS = Map.of(
            "1.2", "0",
            "1.666", "1",
            "1.9", "2",
            "doom2", "2",
            "ultimate", "3",
            "final", "4",
            "boom", "9",
            "mbf", "11",
            "mbf21", "21");

    /** Chooses as dsda-doom does: the user's word, then the footer's, then by the IWAD. */
    public static Complevel choose(@Nullable Integer given, String source, Footer footer, GameFiles files) {
        if (given != null) {
            return checked(given.toString(), "--complevel", "as given");
        }
        List<String> named = footer.values("-complevel");
        if (!named.isEmpty() && !named.get(0).equals("-1")) {
            String number = numberOf(named.get(0), footer.arguments());
            if (!number.equalsIgnoreCase("vanilla")) {
                return checked(number, source + ", footer", "from the demo's footer");
            }
        }
        if (files.edition() == Edition.ULTIMATE) {
            return new Complevel(3, "since the IWAD has a fourth episode");
        }
        String iwad = files.wads().get(0).file().name().toLowerCase(Locale.ROOT);
        return iwad.endsWith("tnt.wad") || iwad.endsWith("plutonia.wad")
                ? new Complevel(4, "since the IWAD is Final Doom's")
                : new Complevel(2, "the default for this IWAD");
    }

    /** The number for a word after {@code -complevel}, or the word itself if it is a number or does not settle one. */
    public static String numberOf(String word, List<String> arguments) {
        int version = arguments.indexOf("-gameversion") + 1;
        boolean byVersion = word.equalsIgnoreCase("vanilla") && version > 0 && version < arguments.size();
        String key = byVersion ? arguments.get(version) : word;
        return WORDS.getOrDefault(key.toLowerCase(Locale.ROOT), key);
    }

    @Override
    public String toString() {
        return number + " (" + NAMES.get(String.valueOf(number)) + "), " + reason;
    }

    private static Complevel checked(String number, String source, String reason) {
        if (!number.matches("[234]")) {
            String name = NAMES.containsKey(number) ? " (" + NAMES.get(number) + ")" : "";
            throw new BadInputException(source, "complevel " + number + name + " is not supported; 2, 3 and 4 are");
        }
        return new Complevel(Integer.parseInt(number), reason);
    }
}
