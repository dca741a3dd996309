package dev.footwork.tas.tricks;

import java.util.Locale;

/**
 * A trick that worked. Tic N is the one that plays the Nth command.
 *
 * @param detail what tells it from others of its kind, such as a direction or a line; {@code -} for nothing
 * @param x where its first tic began, raw 16.16
 * @param why a sentence on what made it work
 * @param gain a phrase for what it brought
 */
public record Trick(
        Kind kind, int firstTic, int lastTic, String detail, String map, int x, int y, String why, String gain) {
    /** The tricks that footwork knows. docs/doom-tricks.md defines them; later releases may add more. */
    public enum Kind {
        GLIDE_GUIDELESS("Guideless glide"),
        GLIDE_GUIDED("Guided glide"),
        GLIDE_WOBBLE("Wobble glide"),
        VOID_GLIDE("Void glide"),
        DOOR_BOOST("Door boost"),
        ZERO_TRICK(".000000 trick"),
        WALLRUN("Wallrun"),
        THINGRUN("Thingrun"),
        ROCKET_BOOST("Rocket boost"),
        DAMAGE_BOOST("Damage boost"),
        ITEM_BUMP("Item bump"),
        LINE_SKIP("Line skip"),
        SIDE_SWITCH("Side switch press"),
        SR40("SR40"),
        SR50("SR50");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        /** The name for scripts, such as {@code glide_guideless}. */
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** The name for people. */
        public String title() {
            return title;
        }
    }
}
