package dev.footwork.cli.search;

import dev.footwork.cli.doom.RunFiles;
import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.search.strategy.Cluster;
import dev.footwork.search.strategy.Enumeration;
import dev.footwork.search.strategy.Space;
import dev.footwork.tas.deep.Deep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A search as its files and its command line, from which a machine of a cluster builds it with the very same code. */
final class SearchJob implements Cluster.Job {
    private static final long serialVersionUID = 1;

    private final RunFiles.Packed files;
    private final String[] arguments;
    private transient @Nullable LoadedRun run;

    SearchJob(LoadedRun run, List<String> arguments) {
        files = new RunFiles.Packed(run);
        this.arguments = arguments.toArray(String[]::new);
    }

    Cluster sendTo(String address) {
        return ServiceLoader.load(Cluster.Provider.class)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "--spark",
                        "this build has no Spark; use ./footwork in a clone, or the job jar with spark-submit"))
                .connect(address, this);
    }

    @Override
    public synchronized Cluster.Site open() {
        try {
            run = run == null ? files.unpack().load() : run;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var command = new SearchCommand();
        new CommandLine(command)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .parseArgs(arguments);
        return command.siteIn(run);
    }

    /** Builds its searcher and its spaces when they are first asked for. They share one game, and leave it at its start. */
    static final class Site implements Cluster.Site {
        private final Task task;
        private final Supplier<Enumeration.Searcher> searchers;
        private final Map<Integer, Space> spaces = new HashMap<>();
        private Enumeration.@Nullable Searcher searcher;

        Site(Task task, Supplier<Enumeration.Searcher> searchers) {
            this.task = task;
            this.searchers = searchers;
        }

        @Override
        public Enumeration.Searcher searcher() {
            searcher = searcher == null ? searchers.get() : searcher;
            return searcher;
        }

        @Override
        public Space space(int number) {
            return spaces.computeIfAbsent(
                    number, plan -> Deep.scatterSpace(task.quest().get(), plan));
        }
    }
}
