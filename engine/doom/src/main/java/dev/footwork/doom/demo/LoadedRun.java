package dev.footwork.doom.demo;

import dev.footwork.doom.GameSetup;
import dev.footwork.doom.load.Run;
import java.nio.file.Path;
import java.util.List;

/** A demo with everything that it needs to be played. Immutable; a {@link RunLoader} makes it. */
public sealed interface LoadedRun permits Run {
    /** The demo's name, for messages. */
    String source();

    Demo demo();

    /** The demo's header, with the complevel that was chosen. */
    GameSetup setup();

    /** The map on which the run starts. */
    String mapName();

    /** Every file that was read, the IWAD first. */
    List<Path> inputs();

    /** Another demo on the same files and complevel. */
    LoadedRun withDemo(Demo other);

    /** What was loaded and why, in lines for people. Most reported desyncs are another version of one of these. */
    List<String> report();
}
