/** Doom's fast search, tricks, map scans and demo editing. Only footwork's programs use it, so it exports nothing. */
module dev.footwork.tas {
    requires transitive dev.footwork.doom;
    requires transitive dev.footwork.search;
    requires static org.jspecify;
}
