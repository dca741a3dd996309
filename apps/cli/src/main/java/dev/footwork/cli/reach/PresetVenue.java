package dev.footwork.cli.reach;

import dev.footwork.cli.run.LevelKind;
import dev.footwork.cli.run.LevelKinds;
import dev.footwork.cli.run.PresetRun;
import dev.footwork.cli.run.RunSetup;
import dev.footwork.cli.tiles.TileRun;
import dev.footwork.plot.MapPlot;
import dev.footwork.reach.Place;
import dev.footwork.reach.Reach;
import dev.footwork.reach.Route;
import dev.footwork.reach.Zone;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The 3D or the 2D controller. */
record PresetVenue<I>(PresetRun<I> run, LevelKind.Choice level, LevelKind.Start start) implements Venue<I> {
    static PresetVenue<?> open(LevelKind.Choice level, LevelKind.Start start) {
        return new PresetVenue<>(LevelKinds.of(level.file()).start(level, start), level, start);
    }

    @Override
    public Reach<I> reach() {
        return run.reach();
    }

    @Override
    public Frame frame() {
        return run.traceColumns().contains("z") ? Frame.Y_UP : Frame.EDITOR;
    }

    @Override
    public String title() {
        return level.name() + ", " + start.preset();
    }

    @Override
    public String unit() {
        return run.unit();
    }

    @Override
    public MapPlot map(List<Place> places) {
        return run.map(places);
    }

    @Override
    public byte[] recording(Route<I> route) {
        var setup = new RunSetup(level, start.at(), new RunSetup.Tunable(run.profile(), run.ticksPerSecond()));
        return route.record(run.codec(), setup.description()).toBytes();
    }

    @Override
    public List<Zone> touching(String name) {
        return run instanceof TileRun tiles ? tiles.landmarks().touching(name, reach()) : List.of();
    }

    @Override
    public List<Path> inputs() {
        List<Path> read = new ArrayList<>(List.of(level.file()));
        read.addAll(run.otherInputs());
        Optional.of(Path.of(start.preset())).filter(Files::isRegularFile).ifPresent(read::add);
        return read;
    }
}
