/** The exact vanilla Doom game, with its WADs and demos. Start at {@link dev.footwork.doom.DoomGame}. */
module dev.footwork.doom {
    requires transitive dev.footwork.core;
    requires static transitive org.jspecify;

    exports dev.footwork.doom;
    exports dev.footwork.doom.demo;
    exports dev.footwork.doom.map;
    exports dev.footwork.doom.wad;

    // The inside of the game is laid out for speed, and may change in any release.
    exports dev.footwork.doom.play to
            dev.footwork.tas,
            dev.footwork.classic,
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.doom.rules to
            dev.footwork.tas,
            dev.footwork.classic,
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.doom.space to
            dev.footwork.tas,
            dev.footwork.classic,
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.doom.state to
            dev.footwork.tas,
            dev.footwork.classic,
            dev.footwork.cli,
            dev.footwork.editor;
}
