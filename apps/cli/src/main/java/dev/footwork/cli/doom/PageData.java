package dev.footwork.cli.doom;

import dev.footwork.doom.demo.LoadedRun;
import dev.footwork.doom.play.Game;
import dev.footwork.doom.play.Games;
import dev.footwork.doom.play.Observer;
import dev.footwork.doom.play.Thing;
import dev.footwork.doom.play.World;
import dev.footwork.doom.text.Notation;
import dev.footwork.doom.text.StartLine;
import dev.footwork.tas.tricks.Trick;
import dev.footwork.tas.tricks.Tricks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that page.js shows of a run, through the eyes of its viewer.
 *
 * @param tics for each tic from 0: x, y, z, momentum along x and y, angle and health, all raw
 * @param jumps the tics on which the player was put somewhere, and did not move there
 * @param startTic the tic to open on, or -1 to let the page choose
 */
record PageData(
        String title,
        String subtitle,
        List<String> loaded,
        double radius,
        List<int[]> tics,
        List<String> inputs,
        List<Integer> jumps,
        List<Visit> visits,
        Map<String, PageMap> maps,
        List<Feat> tricks,
        int startTic) {

    /** A level from its load to the next. */
    record Visit(String name, int firstTic) {}

    /** A trick. Routine ones, such as straferunning, are listed last and not marked on the map. */
    record Feat(String title, String account, int firstTic, int lastTic, boolean routine) {
        static Feat of(Trick trick) {
            String tics = trick.firstTic() == trick.lastTic()
                    ? ", tic " + trick.firstTic()
                    : ", tics " + trick.firstTic() + " to " + trick.lastTic();
            return new Feat(
                    trick.kind().title() + tics,
                    trick.why() + " (" + trick.gain() + ")",
                    trick.firstTic(),
                    trick.lastTic(),
                    trick.kind() == Trick.Kind.SR40 || trick.kind() == Trick.Kind.SR50);
        }
    }

    static PageData of(LoadedRun run, List<String> loaded, int startTic) {
        Game game = Games.start(run);
        int slot = run.demo().viewSlot();
        var data = new PageData(
                run.source().replaceFirst("(?s).*[/\\\\]", ""),
                run.mapName() + ", " + StartLine.describe(run.setup()) + ", "
                        + Units.time(run.demo().tics()),
                loaded,
                game.player(slot).body().radius() / 65536.0,
                new ArrayList<>(),
                new ArrayList<>(List.of("none")),
                new ArrayList<>(),
                new ArrayList<>(),
                new TreeMap<>(),
                Tricks.in(run).found().stream()
                        .map(Feat::of)
                        .sorted(Comparator.comparing(Feat::routine))
                        .toList(),
                startTic);
        data.play(run, game, slot);
        return data;
    }

    private void play(LoadedRun run, Game game, int slot) {
        game.observe(new Observer() {
            @Override
            public void teleported(Thing body) {
                if (body == game.player(slot).body()) {
                    jumps.add(game.tic() + 1);
                }
            }
        });
        noteLevel(game);
        notePlace(game, slot);
        while (game.tic() < run.demo().tics()) {
            World world = game.world();
            Thing body = game.player(slot).body();
            game.step(run.demo());
            inputs.add(Notation.format(
                    run.demo().command(game.tic() - 1, slot), run.demo().longtics()));
            if (game.world() != world) {
                noteLevel(game);
            }
            if (game.player(slot).body() != body) {
                jumps.add(game.tic());
            }
            notePlace(game, slot);
        }
    }

    private void noteLevel(Game game) {
        String name = game.world().map().name();
        visits.add(new Visit(name, game.tic()));
        maps.computeIfAbsent(name, unused -> PageMap.of(game.world()));
    }

    private void notePlace(Game game, int slot) {
        Thing body = game.player(slot).body();
        int health = game.player(slot).health();
        tics.add(new int[] {body.x(), body.y(), body.z(), body.momX(), body.momY(), body.angle(), health});
    }
}
