package dev.footwork.cli.doom;

import dev.footwork.doom.GameSetup;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.load.Run;
import dev.footwork.doom.text.StartLine;
import java.util.List;

/** What {@code replay --json} prints. */
record ReplayFacts(
        String demo,
        int tics,
        List<LoadedFile> files,
        int complevel,
        String complevelReason,
        String map,
        int skill,
        int deathmatch,
        List<String> options,
        List<LevelResult> levels,
        Readout state) {

    record LoadedFile(String file, String md5) {}

    static ReplayFacts of(LoadedRun run, List<LevelResult> levels, Readout state) {
        GameSetup setup = run.setup();
        return new ReplayFacts(
                run.source(),
                run.demo().tics(),
                Run.of(run).files().all().stream()
                        .map(file -> new LoadedFile(file.source(), file.md5()))
                        .toList(),
                setup.complevel(),
                Run.of(run).complevel().reason(),
                run.mapName(),
                setup.skill(),
                setup.deathmatch(),
                setup.options().stream().sorted().map(StartLine::nameOf).toList(),
                levels,
                state);
    }
}
