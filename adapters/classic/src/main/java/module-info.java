/** Doom and Quake levels as worlds for the tunable controller. Start at {@link dev.footwork.classic.ClassicLevels}. */
module dev.footwork.classic {
    requires static org.jspecify;
    requires transitive dev.footwork.doom;
    requires transitive dev.footwork.levels;
    requires dev.footwork.quake;
    requires dev.footwork.files;

    exports dev.footwork.classic;
}
