/** The exact vanilla Doom game, with its WADs and demos. Start at {@link dev.footwork.doom.DoomGame}. */
module dev.footwork.doom {
    requires transitive dev.footwork.core;
    requires dev.footwork.files;
    requires static org.jspecify;

    exports dev.footwork.doom;
    exports dev.footwork.doom.demo;
    exports dev.footwork.doom.map;

    // These may change in any release. footwork's programs run on the class path, and so need no export.
    exports dev.footwork.doom.load to
            dev.footwork.tas;
    exports dev.footwork.doom.play to
            dev.footwork.tas,
            dev.footwork.classic;
    exports dev.footwork.doom.rules to
            dev.footwork.tas,
            dev.footwork.classic;
    exports dev.footwork.doom.space to
            dev.footwork.tas,
            dev.footwork.classic;
    exports dev.footwork.doom.state to
            dev.footwork.tas,
            dev.footwork.classic;
    exports dev.footwork.doom.text to
            dev.footwork.tas;
    exports dev.footwork.doom.wad to
            dev.footwork.tas,
            dev.footwork.classic;
}
