/** The contract that every footwork simulation keeps. */
module dev.footwork.core {
    requires static org.jspecify;

    exports dev.footwork.core;
    exports dev.footwork.core.text to
            dev.footwork.doom;
}
