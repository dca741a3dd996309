/** Doom's fast search, tricks, map scans and demo editing. Only footwork's own programs use it, so any of it may change. */
module dev.footwork.tas {
    requires transitive dev.footwork.doom;
    requires transitive dev.footwork.search;
    requires static transitive org.jspecify;

    exports dev.footwork.tas.deep to
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.tas.edit to
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.tas.glide to
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.tas.goals to
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.tas.luck to
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.tas.optimize to
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.tas.scan to
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.tas.search to
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.tas.tour to
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.tas.tricks to
            dev.footwork.cli,
            dev.footwork.editor;
    exports dev.footwork.tas.ways to
            dev.footwork.cli,
            dev.footwork.editor;
}
