/** Tiled and LDtk levels as tile worlds. */
@SuppressWarnings("requires-automatic") // The zstd decoder has no module descriptor.
module dev.footwork.tilemaps {
    requires static org.jspecify;
    requires transitive dev.footwork.tiles;
    requires dev.footwork.files;
    requires aircompressor;
    requires com.google.gson;
    requires java.xml;

    exports dev.footwork.tilemaps;
}
