/** Search over any simulation. */
module dev.footwork.search {
    requires transitive dev.footwork.core;
    requires static org.jspecify;

    exports dev.footwork.search;
    exports dev.footwork.search.strategy to
            dev.footwork.reach,
            dev.footwork.tas;
}
