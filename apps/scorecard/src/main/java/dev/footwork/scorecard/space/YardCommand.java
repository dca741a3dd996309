package dev.footwork.scorecard.space;

import dev.footwork.scorecard.measure.Race;
import dev.footwork.scorecard.measure.RaceOptions;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Times the 3D controllers. */
@Command(
        name = "yard",
        description = "Times a crowd of capsules among stairs and ramps, on footwork, Jolt and Bullet.",
        footer = {"%nExample:", "  footwork scorecard yard --engines footwork,jolt --runs 5"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class YardCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private EngineOptions engines;

    @Mixin
    private RaceOptions options;

    @Option(names = "--no-scaling", description = "Leave out the two yards with ten times the triangles.")
    private boolean noScaling;

    @Option(names = "--parkour", description = "Add a crowd that has every parkour move on.")
    private boolean parkour;

    /** For picocli. */
    public YardCommand() {}

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        Scenery yard = Yard.scenery(1);
        out.printf("Yard: %,d triangles, %s%n%n", yard.triangleCount(), options.describe());
        var race = new Race(options);
        int crowd = options.characters();
        for (Engine engine : engines.chosen(spec.commandLine().getErr())) {
            race.add(engine.title, new Yard(engine, yard, 1, crowd));
            if (engine == Engine.FOOTWORK && parkour) {
                race.add(
                        "footwork, every parkour move on",
                        new Yard(new FootworkArena(yard, Arena.Rules.USUAL, true), 1, crowd));
            }
            if (engine == Engine.FOOTWORK && !noScaling) {
                race.add("footwork, ten yards in one mesh", new Yard(engine, Yard.scenery(10), 10, crowd));
                race.add("footwork, each triangle cut in ten", new Yard(engine, yard.tenTimesFiner(), 1, crowd));
            }
        }
        race.run(1, Yard.WORK).print(out);
    }
}
