package dev.footwork.scorecard.floors;

import dev.footwork.scorecard.measure.Race;
import dev.footwork.scorecard.measure.RaceOptions;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Times the 2D controllers. */
@Command(
        name = "floors",
        description = "Times a crowd of boxes on a tile map, on footwork and Box2D.",
        footer = {"%nExample:", "  footwork scorecard floors --runs 10"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class FloorsCommand implements Runnable {
    private static final int WARM_UPS = 3;

    @Spec
    private CommandSpec spec;

    @Mixin
    private RaceOptions options;

    /** For picocli. */
    public FloorsCommand() {}

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        out.printf("Floors: %d by %d tiles, %s%n%n", Floors.SIZE, Floors.SIZE, options.describe());
        var race = new Race(options);
        race.add("footwork", new FootworkFloors(options.characters(), 1, 1));
        race.add("footwork, a map ten times as large", new FootworkFloors(options.characters(), 10, 1));
        race.add("footwork, the boxes spread all over it", new FootworkFloors(options.characters(), 10, 10));
        race.add("Box2D (gdx-box2d 1.14.2)", new Box2dFloors(options.characters()));
        race.run(WARM_UPS, Floors.WORK).print(out);
    }
}
