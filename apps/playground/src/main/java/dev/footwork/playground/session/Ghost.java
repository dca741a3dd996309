package dev.footwork.playground.session;

import dev.footwork.gear.AimSettings;
import dev.footwork.playground.level.Arena;
import dev.footwork.playground.level.Feel;

/** A second character, in a world of its own, that plays a take's commands with another feel. */
final class Ghost {
    private final Arena arena;
    private final Feel feel;
    private Take leader;
    private Take own;

    Ghost(Arena arena, Feel feel, Take leader) {
        this.arena = arena;
        this.feel = feel;
        this.leader = leader;
        own = shadowOf(leader);
        follow(leader);
    }

    Feel feel() {
        return feel;
    }

    Take take() {
        return own;
    }

    /** Goes to the tick of the take's cursor, or as far as its fall out of the level. */
    void follow(Take take) {
        if (!take.equals(leader)) {
            leader = take;
            own = shadowOf(take);
        }
        own.seek(Math.min(own.length(), take.cursor()));
        while (own.cursor() < take.cursor()
                && !arena.hasFallen(own.rig().runner().pose().place())) {
            own.repeat(take.tick(own.cursor()).command());
        }
    }

    /** The leader has forgotten what lay after its cursor. */
    void cut() {
        own.cut();
    }

    private Take shadowOf(Take take) {
        return new Take(arena, feel, AimSettings.rifle(), take.start(), take.rate());
    }
}
