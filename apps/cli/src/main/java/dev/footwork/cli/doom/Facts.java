package dev.footwork.cli.doom;

import java.util.List;

/** What {@code info} knows of one file. Its components are the JSON. */
sealed interface Facts permits DemoFacts, PatchFacts, WadFacts {
    /** The same for people. */
    List<String> lines();
}
