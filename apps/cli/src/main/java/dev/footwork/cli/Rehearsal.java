package dev.footwork.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;

/** Runs the short commands on the examples, so that the launcher can archive the classes which they load. */
final class Rehearsal {
    private Rehearsal() {}

    /** Takes the folder of the examples. */
    public static void main(String[] args) {
        var nowhere = new PrintWriter(Writer.nullWriter());
        String demo = Path.of(args[0], "tricks", "glide_east.lmp").toString();
        String iwad = "--iwad=" + Path.of(args[0], "tricks", "tricks.wad");
        Footwork.run(nowhere, nowhere, "info", demo);
        Footwork.run(nowhere, nowhere, "replay", demo, iwad);
        Footwork.run(nowhere, nowhere, "search", demo, iwad, "--tic=24", "--around=2", "--goal=y==0,x>240");
        Footwork.run(nowhere, nowhere, "search", demo, iwad, "--tic=5", "--depth=2", "--around=2", "--max=y", "--json");
        Footwork.main(new String[] {"--version"});
    }
}
