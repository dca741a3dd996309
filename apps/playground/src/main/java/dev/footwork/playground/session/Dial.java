package dev.footwork.playground.session;

import dev.footwork.core.PortableMath;
import dev.footwork.core.Setting;
import dev.footwork.core.Settings;
import dev.footwork.motion.MotionSettings;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/**
 * Maps a slider's travel, from 0 to 1, to the values of a setting. Most settings allow far more than anyone wants, so
 * the travel covers a few times the preset's value. An end stands for "none" or "unlimited" where the setting has that.
 */
public final class Dial {
    private static final double TIMES_THE_PRESET = 3;
    /** A setting whose whole range is no wider than this gets all of it. */
    private static final double NARROW = 180;
    /** The share of the travel that an end with a meaning of its own takes. */
    private static final double NOTCH = 0.02;

    private final Setting.Quantity setting;
    private final double low;
    private final double high;

    public Dial(Setting.Quantity setting, Settings<?> preset) {
        this.setting = setting;
        double usual = Math.abs(preset.get(setting));
        boolean telling = usual > 0 && Double.isFinite(usual) && !isNone(preset.get(setting));
        double span = telling ? TIMES_THE_PRESET * usual : spanFor(setting.unit(), preset);
        boolean narrow =
                setting.max() <= 1 || (setting.unit().equals("degrees") && setting.max() <= NARROW && usual > 10);
        high = narrow ? setting.max() : Math.min(setting.max(), setting.isWhole() ? Math.max(5, span) : span);
        low = hasNone() ? 0 : Math.max(setting.min(), -high);
    }

    /** The plain value at a point of the travel, with three digits. */
    public Object valueAt(double travel) {
        double share = Math.max(0, (travel - firstTravel()) / (1 - firstTravel()));
        double value = new BigDecimal(low + share * (high - low))
                .round(new MathContext(3))
                .doubleValue();
        value = PortableMath.clamp(value, setting.min(), setting.max());
        if (setting.isWhole()) {
            return Math.round(value);
        }
        if (hasNone() && travel < NOTCH) {
            return setting.min();
        }
        return Double.isInfinite(setting.max()) && travel > 1 - NOTCH ? setting.max() : value;
    }

    public double travelOf(double value) {
        double share = PortableMath.clamp((value - low) / (high - low), 0, 1);
        return isNone(value) ? 0 : firstTravel() + share * (1 - firstTravel());
    }

    /** A value as the panel shows it. */
    public String text(double value) {
        if (isNone(value) || Double.isInfinite(value)) {
            return isNone(value) ? "none" : "inf";
        }
        return new BigDecimal(value)
                .round(new MathContext(4))
                .stripTrailingZeros()
                .toPlainString();
    }

    /**
     * The plain value of typed text, which may lie beyond the travel.
     *
     * @throws IllegalArgumentException if it is no number
     */
    public Object parse(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT).replace(',', '.');
        if (word.equals("inf") || (word.equals("none") && hasNone())) {
            return word.equals("inf") ? Double.POSITIVE_INFINITY : setting.min();
        }
        if (!word.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?")) {
            throw new IllegalArgumentException(setting.name() + " must be " + setting.allowed());
        }
        double value = Double.parseDouble(word);
        return setting.isWhole() && value == Math.rint(value) ? (Object) (long) value : (Object) value;
    }

    private double firstTravel() {
        return hasNone() ? NOTCH : 0;
    }

    private boolean hasNone() {
        return setting.min() == MotionSettings.NONE;
    }

    private boolean isNone(double value) {
        return hasNone() && value < 0;
    }

    /** For a setting that is off in the preset: what its unit suggests, measured by the body. */
    private static double spanFor(String unit, Settings<?> preset) {
        double body = preset.find("body.height")
                .map(height -> preset.get((Setting.Quantity) height))
                .orElse(0.5);
        return switch (unit) {
            case "u", "tiles" -> body;
            case "u/s", "tiles/s" -> 20 * body;
            case "u/s^2", "tiles/s^2" -> 100 * body;
            case "degrees" -> 45;
            case "s" -> 1;
            default -> unit.endsWith("per u/s") ? 2 / body : 2;
        };
    }
}
