package dev.footwork.core;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Immutable, checked values for a list of {@link Setting}s, which remember the preset that they started from. Every
 * {@code with} returns a new instance, or throws an {@link IllegalArgumentException} that names the setting.
 *
 * <p>Look-ups go by name: a controller reads what it needs once, not on every tick.
 *
 * @param <S> the controller's own subclass, whose constructor checks the rules that span several settings
 */
public abstract class Settings<S extends Settings<S>> {
    private final Values values;

    /** What a subclass passes from {@link #create} to its super constructor. */
    protected static final class Values {
        private final String kind;
        private final String preset;
        private final List<Setting> settings;
        private final Map<String, Integer> places;
        private final double[] codes;

        private Values(String kind, String preset, List<Setting> all, Map<String, Integer> places, double[] codes) {
            this.kind = kind;
            this.preset = preset;
            this.settings = all;
            this.places = places;
            this.codes = codes;
        }
    }

    /**
     * Every setting at its initial value, as the preset {@code default}.
     *
     * @param kind names the controller in profiles, such as {@code motion}
     */
    protected Settings(String kind, List<? extends Setting> settings) {
        var places = new TreeMap<String, Integer>();
        var codes = new double[settings.size()];
        for (int i = 0; i < codes.length; i++) {
            Setting setting = settings.get(i);
            if (places.put(setting.name(), i) != null) {
                throw new IllegalArgumentException("two settings are named " + setting.name());
            }
            codes[i] = setting.encode(setting.decode(setting.initial()));
        }
        values = new Values(kind, "default", List.copyOf(settings), places, codes);
    }

    protected Settings(Values values) {
        this.values = values;
    }

    /** Calls the subclass's constructor. */
    protected abstract S create(Values values);

    /** The same values as a preset of their own, from which profiles can start. */
    public final S asPreset(String name) {
        return copy(name, values.codes);
    }

    /** Which controller these are for. */
    public final String kind() {
        return values.kind;
    }

    /** The name of the preset that these values started from. */
    public final String presetName() {
        return values.preset;
    }

    /** Every setting, in the order in which to show them. */
    public final List<Setting> all() {
        return values.settings;
    }

    /** The setting with that key, such as {@code jump.height}. */
    public final Optional<Setting> find(String name) {
        return Optional.ofNullable(values.places.get(name)).map(values.settings::get);
    }

    public final double get(Setting.Quantity setting) {
        return values.codes[placeOf(setting)];
    }

    public final boolean get(Setting.Flag setting) {
        return values.codes[placeOf(setting)] != 0;
    }

    public final <E extends Enum<E>> E get(Setting.Choice<E> setting) {
        return setting.options().get((int) values.codes[placeOf(setting)]);
    }

    /** The value as a profile holds it: a {@code Double}, {@code Long}, {@code Boolean} or {@code String}. */
    public final Object plainValue(Setting setting) {
        return setting.decode(values.codes[placeOf(setting)]);
    }

    public final S with(Setting.Quantity setting, double value) {
        return withAll(Map.of(setting, value));
    }

    public final S with(Setting.Flag setting, boolean value) {
        return withAll(Map.of(setting, value));
    }

    public final <E extends Enum<E>> S with(Setting.Choice<E> setting, E value) {
        return withAll(Map.of(setting, value));
    }

    /** Changes several plain values at once, so that the rules between them are checked only at the end. */
    public final S withAll(Map<? extends Setting, ?> changes) {
        double[] codes = values.codes.clone();
        changes.forEach((setting, value) -> codes[placeOf(setting)] = setting.encode(value));
        return copy(values.preset, codes);
    }

    /** The settings whose values differ from those in {@code other}. */
    public final List<Setting> differencesFrom(S other) {
        return all().stream()
                .filter(setting -> !plainValue(setting).equals(other.plainValue(setting)))
                .toList();
    }

    /** Equal settings have the same kind and values, whichever presets they started from. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Settings<?> that
                && kind().equals(that.kind())
                && Arrays.equals(values.codes, that.values.codes);
    }

    @Override
    public final int hashCode() {
        return Objects.hash(kind(), Arrays.hashCode(values.codes));
    }

    @Override
    public final String toString() {
        return kind() + " settings from " + presetName();
    }

    private S copy(String preset, double[] codes) {
        return create(new Values(values.kind, preset, values.settings, values.places, codes));
    }

    private int placeOf(Setting setting) {
        Integer place = values.places.get(setting.name());
        if (place == null || !values.settings.get(place).equals(setting)) {
            throw new IllegalArgumentException(setting.name() + " is not one of the " + kind() + " settings");
        }
        return place;
    }
}
