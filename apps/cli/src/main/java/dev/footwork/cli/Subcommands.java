package dev.footwork.cli;

import java.util.List;
import java.util.Objects;
import picocli.CommandLine;

/** The subcommands, in the order of the help. */
final class Subcommands {
    /** Classes go by name, since loading and inspecting all of them would be most of a short command's time. */
    private record Entry(String name, String className) {}

    private static final List<Entry> ALL = List.of(
            new Entry("tour", "tour.TourCommand"),
            new Entry("play", "PlayEntry"),
            new Entry("replay", "doom.ReplayCommand"),
            new Entry("info", "doom.InfoCommand"),
            new Entry("diff", "doom.DiffCommand"),
            new Entry("search", "search.SearchCommand"),
            new Entry("optimize", "search.OptimizeCommand"),
            new Entry("tricks", "doom.TricksCommand"),
            new Entry("scan", "scan.ScanCommand"),
            new Entry("glide", "scan.GlideCommand"),
            new Entry("edit", "doom.EditCommand"),
            new Entry("run", "run.RunCommand"),
            new Entry("reach", "reach.ReachCommand"),
            new Entry("level", "run.LevelCommand"),
            new Entry("games", "run.GamesCommand"),
            new Entry("profile", "motion.ProfileCommand"),
            new Entry("tune", "reach.TuneCommand"),
            new Entry("friction", "motion.FrictionCommand"));

    private Subcommands() {}

    /** Adds the subcommand that was asked for, or all of them if {@code wanted} names none. */
    static void addTo(CommandLine parent, String wanted) {
        boolean known = ALL.stream().anyMatch(entry -> entry.name().equals(wanted));
        for (Entry entry : ALL) {
            if (!known || entry.name().equals(wanted)) {
                Class<?> command =
                        Class.forName(Subcommands.class.getModule(), "dev.footwork.cli." + entry.className());
                parent.addSubcommand(entry.name(), Objects.requireNonNull(command, entry.className()));
            }
        }
        if (!known) {
            parent.addSubcommand("completion", CompletionCommand.class);
        }
    }
}
