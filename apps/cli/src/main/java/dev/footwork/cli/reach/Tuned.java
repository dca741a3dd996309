package dev.footwork.cli.reach;

import dev.footwork.core.Setting;
import dev.footwork.core.Settings;
import dev.footwork.profiles.Profiles;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The outcome of {@code tune}.
 *
 * @param lines for people
 * @param facts the same for scripts
 * @param isMet false if a wanted figure was missed, or a trace was not followed
 */
record Tuned(String profile, List<String> lines, Map<String, Object> facts, boolean isMet) {
    private static final MathContext SHOWN = new MathContext(6);

    /** Puts the changed settings after the lines and the facts. */
    static <S extends Settings<S>> Tuned of(
            S before, S after, List<S> presets, List<String> lines, Map<String, Object> facts, boolean isMet) {
        List<String> allLines = new ArrayList<>(lines);
        Map<String, Object> changes = new LinkedHashMap<>();
        for (Setting setting : after.differencesFrom(before)) {
            if (setting instanceof Setting.Quantity quantity) {
                double value = after.get(quantity);
                changes.put(setting.name(), Double.isFinite(value) ? value : "inf");
                allLines.add(setting.name() + " = " + text(value) + "  (was " + text(before.get(quantity)) + ")");
            }
        }
        Map<String, Object> allFacts = new LinkedHashMap<>(facts);
        allFacts.put("settings", changes);
        return new Tuned(Profiles.format(after, presets), allLines, allFacts, isMet);
    }

    /** Six digits at most. */
    static String text(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value).round(SHOWN).stripTrailingZeros().toPlainString()
                : "inf";
    }
}
