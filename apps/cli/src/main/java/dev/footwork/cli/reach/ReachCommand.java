package dev.footwork.cli.reach;

import dev.footwork.cli.Footwork;
import dev.footwork.cli.Misuse;
import dev.footwork.cli.Warnings;
import dev.footwork.cli.search.LimitOptions;
import dev.footwork.cli.search.Vigil;
import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.reach.Findings;
import dev.footwork.reach.Reach;
import dev.footwork.reach.Zone;
import dev.footwork.reach.internal.Grid;
import dev.footwork.search.Checkpoint;
import dev.footwork.search.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code footwork reach}. */
@Command(
        description =
                "Searches where a player can get to: a target, ways out of the level, and places with no way back.",
        sortOptions = false,
        footer = {
            "%nA ZONE is a point X,Y[,Z], a box X,Y[,Z]:X,Y[,Z], the name of an object in a 2D level, or Doom's exit.",
            "--forbid takes every object of that name or class, or all that is in the layer of that name.",
            "--map also picks a level in a pak, a pk3 or an LDtk project. The usual budget is 10,000,000 ticks.",
            "What the search does not find may still be possible.",
            "%nExamples:",
            "  footwork reach --preset modern --level examples/hills.tmx --to goal -o best.fwr --plot reach.png",
            "  footwork reach --rules q3 --other-rules cpm --level examples/arena.map --plot both.png",
            "  footwork reach --iwad freedoom2.wad --map MAP01 --nomonsters --to exit -o exit.lmp"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class ReachCommand implements Callable<Integer> {
    private static final double SMALLEST_CELL = 1e-3;
    private static final double LARGEST_CELL = 1e6;

    @Spec
    private CommandSpec spec;

    @Mixin
    private VenueOptions venueOptions;

    @Option(names = "--to", paramLabel = "ZONE", description = "The target. The exit status is 1 if it is not found.")
    private @Nullable String to;

    @Option(names = "--forbid", paramLabel = "ZONE", description = "Looks for ways into a zone. Repeat it for more.")
    private List<String> forbid = new ArrayList<>();

    @Option(
            names = "--within",
            paramLabel = "ZONE",
            description = "What is outside counts as out of the level. Default: the box around the level.")
    private @Nullable String within;

    @Option(names = "--cell", paramLabel = "SIZE", description = "Tells places apart. Default: half a body's height.")
    private @Nullable Double cell;

    @Option(names = "--seed", paramLabel = "N", description = "Another seed makes other tries.")
    private long seed;

    @Mixin
    private ReachOutputs outputs;

    @Mixin
    private LimitOptions limitOptions;

    /** A search that is ready to run. */
    private record Plan<I>(
            Venue<I> venue,
            Reach<I> reach,
            Grid grid,
            boolean wantsTarget,
            @Nullable Zone target,
            List<Zone> forbidden) {
        Study<I> run(Limits limits, boolean isBounded) {
            // Doom has an exit to look for, but no zone that would keep the search from settling without it.
            Reach.Until until = isBounded || (wantsTarget && target == null) ? Reach.Until.LIMITS : Reach.Until.SETTLED;
            return Study.of(venue, reach.explore(limits, until), grid, wantsTarget, target, forbidden);
        }
    }

    /** For picocli. */
    public ReachCommand() {}

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        Venue<?> venue = venueOptions.first(command);
        Misuse.refuseUnless(command, to != null || venue instanceof DoomVenue, "--to", "--output");
        if (cell != null && !(cell >= SMALLEST_CELL && cell <= LARGEST_CELL)) {
            throw new BadInputException("--cell", "must be from 0.001 to 1000000");
        }
        Grid grid = cell == null ? Grid.usualFor(venue.reach().physique()) : new Grid(cell);
        List<Plan<?>> plans = new ArrayList<>(List.of(plan(venue, grid)));
        venueOptions.other(command.getErr()).ifPresent(other -> {
            if (other.frame() != venue.frame()) {
                throw new BadInputException("--other-level", "must be 2D or 3D as the first level is");
            }
            plans.add(plan(other, grid));
        });
        List<Path> inputs =
                plans.stream().flatMap(plan -> plan.venue().inputs().stream()).toList();
        outputs.check(inputs);
        List<Study<?>> studies = search(plans, inputs);
        if (studies.stream().map(Study::findings).anyMatch(Findings::ranOutOfRoom)) {
            Warnings.print(command.getErr(), "there was no room for more cells; try a larger --cell");
        }
        if (studies.stream().anyMatch(study -> study.findings().ticks() == 0)) {
            Warnings.print(command.getErr(), "nothing was tried; give a larger --budget or --time");
        }
        outputs.write(studies, command);
        boolean isNegative = studies.stream()
                .anyMatch(study -> (to != null && study.fastest().isEmpty())
                        || !study.all(Study.Kind.ONLY_HERE).isEmpty());
        return isNegative ? Footwork.NEGATIVE : Footwork.DONE;
    }

    @SuppressWarnings("try") // The vigil and the checkpoint work by being open.
    private List<Study<?>> search(List<Plan<?>> plans, List<Path> inputs) {
        Limits given = limitOptions.start();
        Limits limits = given.isBounded() ? given : given.part(Reach.USUAL_BUDGET);
        try (Checkpoint checkpoint = limitOptions.keeping(limits, spec, inputs);
                var vigil = new Vigil(limits)) {
            Study<?> first = plans.get(0).run(limits, given.isBounded());
            if (plans.size() == 1) {
                return List.of(first);
            }
            Study<?> second = plans.get(1).run(limits, given.isBounded());
            if (limits.isStopped()) {
                Warnings.print(
                        spec.commandLine().getErr(),
                        "the searches were stopped, so they did unequal work; compare with --budget");
            }
            return List.of(first.comparedWith(second), second.comparedWith(first));
        }
    }

    private <I> Plan<I> plan(Venue<I> venue, Grid grid) {
        Reach<I> reach = venue.reach();
        double radius = Grid.usualFor(reach.physique()).size();
        reach = reach.cellSize(grid.size()).seed(seed);
        boolean isDoom = venue instanceof DoomVenue;
        Zone target = to == null || (isDoom && to.equalsIgnoreCase("exit")) ? null : zone(venue, "--to", to, radius);
        reach = target == null ? reach : reach.to(target);
        reach = within == null ? reach : reach.within(zone(venue, "--within", within, radius));
        List<Zone> forbidden = forbid.stream()
                .flatMap(text -> zones(venue, "--forbid", text, radius).stream())
                .toList();
        for (Zone zone : forbidden) {
            reach = reach.forbidding(zone);
        }
        return new Plan<>(venue, reach, grid, to != null, target, forbidden);
    }

    private Zone zone(Venue<?> venue, String option, String text, double radius) {
        List<Zone> zones = zones(venue, option, text, radius);
        if (zones.size() > 1) {
            Warnings.print(
                    spec.commandLine().getErr(),
                    option + " takes the first of the " + zones.size() + " things named " + text);
        }
        return zones.get(0);
    }

    private static List<Zone> zones(Venue<?> venue, String option, String text, double radius) {
        List<Zone> named = venue.touching(text);
        if (named.isEmpty() && venue.frame() == Frame.EDITOR && !text.contains(",")) {
            throw new BadInputException(
                    option,
                    "the level has no object named " + Printable.of(text) + ", and no such class or filled layer");
        }
        return named.isEmpty() ? List.of(venue.frame().zone(option, text, radius)) : named;
    }
}
