package dev.footwork.quake.world;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A form of a level that is costly and not always needed, made once on first use. */
final class Lazy<T> {
    private final Supplier<T> maker;
    private @Nullable T value;

    Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    synchronized T get() {
        if (value == null) {
            value = maker.get();
        }
        return value;
    }
}
