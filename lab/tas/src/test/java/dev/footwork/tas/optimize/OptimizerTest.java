package dev.footwork.tas.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Thing;
import dev.footwork.search.Limits;
import dev.footwork.tas.deep.Runs;
import dev.footwork.tas.search.Outcome;
import dev.footwork.tas.search.Start;
import dev.footwork.tas.ways.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class OptimizerTest {
    @Test
    void beatsSr50FromCornerToCornerOnMap01() {
        Runs.onlyWhenThorough();
        assertSavesFivePercent("freedoom2.wad", "MAP01", new Waypoint.Trigger(774));
    }

    @Test
    void beatsItWithALiftAndAKeyOnE1M9() {
        Runs.onlyWhenThorough();
        assertSavesFivePercent(
                "freedoom1.wad",
                "E1M9",
                new Waypoint.Trigger(649),
                new Waypoint.Item(13),
                new Waypoint.Trigger(654),
                new Waypoint.Trigger(634));
    }

    @Test
    void beatsItWithALoweredFloorOnE3M1() {
        Runs.onlyWhenThorough();
        assertSavesFivePercent("freedoom1.wad", "E3M1", new Waypoint.Trigger(61), new Waypoint.Trigger(677));
    }

    @Test
    void goesOutOfItsWayForAWallrunAndKeepsTheLaterTics() {
        Start standing = Runs.standing("freedoom2.wad", "MAP07", Runs.TRICKS);
        List<Command> straight = new ArrayList<>(Collections.nCopies(70, Command.move(50, 50, 0)));
        straight.set(0, Command.move(50, 50, 32));
        Start start = Start.after(standing.run().withDemo(standing.demoWith(straight)), 0, 0);

        Shortening result = new Optimizer(start, List.of(), 1, new Limits(1, 200_000)).shorten(60, 8);

        Outcome outcome = Outcome.of(start, result.commands());
        Thing old = Start.after(start.run(), 60, 0).player().body();
        assertThat(result.newTics()).isLessThan(50);
        assertThat(Runs.tricksIn(outcome)).contains("wallrun north");
        assertThat(Vector.placeOf(outcome.end()).distanceTo(Vector.placeOf(old)))
                .isLessThanOrEqualTo(8.001);
        assertThat(result.demo().tics()).isEqualTo(result.newTics() + 10);
        Start end =
                Start.after(start.run().withDemo(result.demo()), result.demo().tics(), 0);
        assertThat(end.player().body().angle()).isEqualTo(old.angle());
        assertThat(result.firstChangedTic()).hasValue(result.newTics() + 1);
    }

    @Test
    void followsWaypointsInTheirOrder() {
        Start start = Runs.standing("freedoom2.wad", "MAP19", Runs.TRICKS);
        var behindTheLockedDoor = new Waypoint.Point(new Vector(-780, -144), 8);
        var optimizer = new Optimizer(start, List.of(), 1, new Limits(1, 500_000));

        Shortening result = optimizer
                .follow(List.of(new Waypoint.Item(1), behindTheLockedDoor))
                .orElseThrow();

        Start end =
                Start.after(start.run().withDemo(result.demo()), result.demo().tics(), 0);
        assertThat(Vector.placeOf(end.player().body()).distanceTo(behindTheLockedDoor.point()))
                .isLessThanOrEqualTo(8.001);
        assertThat(result.newTics()).isLessThan(100);
        assertThat(new Optimizer(start, List.of(), 1, new Limits(1, 20_000)).follow(List.of(behindTheLockedDoor)))
                .isEmpty();
    }

    private static void assertSavesFivePercent(String iwad, String map, Waypoint... route) {
        LoadedRun old = CornerRunner.through(Runs.standing(iwad, map), List.of(route));
        Limits limits = new Limits(1, 4_000_000);
        var optimizer = new Optimizer(Start.after(old, 0, 0), List.of(), 1, limits);
        Shortening result = optimizer.shorten(old.demo().tics(), 8);
        System.out.println(map + ": " + result.oldTics() + " to " + result.newTics() + " tics, " + optimizer.tics()
                + " simulated");
        assertThat(result.exits()).isTrue();
        assertThat(result.newTics()).isLessThanOrEqualTo(result.oldTics() * 95 / 100);
        assertLevelTime(old, iwad, result.oldTics());
        assertLevelTime(old.withDemo(result.demo()), iwad, result.newTics());
    }

    private static void assertLevelTime(LoadedRun run, String iwad, int tics) {
        String time = String.format(Locale.ROOT, "%s - %d:%05.2f ", run.mapName(), tics / 2100, tics % 2100 / 35.0);
        assertThat(Runs.assertPlaysInDsda(run, iwad).levelstat())
                .singleElement()
                .asString()
                .startsWith(time);
    }
}
