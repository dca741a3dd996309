/** Controller settings as versioned TOML files. */
@SuppressWarnings("requires-automatic") // tomlj names its module in its manifest, so the name is stable.
module dev.footwork.profiles {
    requires static org.jspecify;
    requires transitive dev.footwork.core;
    requires dev.footwork.files;
    requires org.tomlj;

    exports dev.footwork.profiles;
}
