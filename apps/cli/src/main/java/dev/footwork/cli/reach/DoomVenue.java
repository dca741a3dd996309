package dev.footwork.cli.reach;

import dev.footwork.cli.plot.DoomMap;
import dev.footwork.doom.Command;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.load.Run;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.text.StartLine;
import dev.footwork.plot.MapPlot;
import dev.footwork.reach.Place;
import dev.footwork.reach.Reach;
import dev.footwork.reach.Route;
import java.nio.file.Path;
import java.util.List;

/** A Doom map from its start. Routes are written as demos. */
record DoomVenue(LoadedRun run, String name) implements Venue<Command> {
    @Override
    public Reach<Command> reach() {
        return Reach.of(() -> new DoomRunner(Games.start(run)));
    }

    @Override
    public Frame frame() {
        return Frame.Z_UP;
    }

    @Override
    public String title() {
        return name + run.mapName() + ", " + StartLine.describe(run.setup());
    }

    @Override
    public String unit() {
        return "units";
    }

    @Override
    public MapPlot map(List<Place> places) {
        return DoomMap.faint(Games.start(run).world());
    }

    @Override
    public byte[] recording(Route<Command> route) {
        return Run.of(run)
                .withFilesNamed(run.demo().withCommands(0, 0, route.inputs()))
                .toBytes();
    }

    @Override
    public String recordingSuffix() {
        return ".lmp";
    }

    @Override
    public List<Path> inputs() {
        return run.inputs();
    }
}
