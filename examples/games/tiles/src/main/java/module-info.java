/** A game need not be a module: the class path works too. */
module game {
    requires dev.footwork.tiles;
}
