package dev.footwork.tas.glide;

import static dev.footwork.doom.space.Fixed.UNIT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.space.Angles;
import dev.footwork.tas.scan.Direction;
import dev.footwork.tas.scan.Spot;
import dev.footwork.tas.scan.Walker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CueTest {
    private static final boolean ALL = Boolean.getBoolean("footwork.all");
    /** How near a limit of a cue the screenshots on its two sides are taken, raw. */
    private static final int NEARNESS = 64;

    /** A way to a place before the gap, walked backwards. */
    private record Approach(List<Command> commands, Spot end) {
        static Approach random(Gap gap, Random random) {
            var commands = new ArrayList<Command>();
            var walker = new Walker(gap.map());
            walker.standAt(gap.before(32 * UNIT, 0));
            for (int tic = 0; tic < 30; tic++) {
                // It starts with a step aside, so as not to pass through, and ends by coming to rest.
                int strafe = tic == 0 ? -1 : tic > 9 && tic < 20 ? random.nextInt(3) - 1 : 0;
                int forward = tic < 14 ? -50 : tic < 20 ? -random.nextInt(51) : 0;
                commands.add(Command.move(forward, strafe, tic == 0 ? -128 : 0));
                walker.tic(gap.direction().angle + Angles.DEG_180, forward, strafe);
            }
            return new Approach(commands, walker.momentum().equals(Spot.ORIGIN) ? walker.spot() : Spot.ORIGIN);
        }

        byte[] demo() {
            var all = new ArrayList<>(commands);
            all.add(Command.move(0, 0, -128));
            all.addAll(Collections.nCopies(3500, Command.WAIT));
            return Demo.of(GameSetup.of(1, 1), all).toBytes();
        }
    }

    @Test
    void theLeftPostComesIntoViewAboutATwentiethOfAUnitFromTheCentre() {
        Cue cue = Cue.of(PracticeGap.SLOT.going(Direction.EAST)).get(0);

        assertThat(cue.edge()).isEqualTo(Cue.Edge.NEAR_LEFT);
        assertThat(cue.column()).isEqualTo(1);
        assertThat(UNIT / 20).isBetween(cue.touching().right(), cue.running().right());
        assertThat(Cue.of(PracticeGap.PILLARS.going(Direction.EAST))).isEmpty();
    }

    @Test
    void aRunEndsWhereTheCuesTakeItToEnd() {
        Gap gap = PracticeGap.SLOT.going(Direction.EAST);
        var walker = new Walker(gap.map());
        walker.standAt(gap.before(32 * UNIT, UNIT));
        for (int tic = 0; tic < 35; tic++) {
            walker.tic(Direction.EAST.angle, 50, 0);
        }

        assertThat(gap.entry().x() - walker.spot().x())
                .isBetween(Cue.RUNNING_STAND_OFF - 256, Cue.RUNNING_STAND_OFF + 256);
    }

    @Test
    void edgesChangeColumnWhereTheyDoInChocolateDoom(@TempDir Path home) throws Exception {
        try (var game = new ChocolateDoom(home)) {
            for (Direction direction : ALL ? List.of(Direction.values()) : List.of(Direction.EAST)) {
                PracticeGap kind = direction.dx == 0 ? PracticeGap.BARS : PracticeGap.SLOT;
                Gap gap = kind.going(direction);
                var random = new Random(1);
                List<Approach> ways = Stream.generate(() -> Approach.random(gap, random))
                        .limit(6000)
                        .filter(way -> Math.abs(way.end().beyond(gap.entry(), direction) + 1650) <= 1650)
                        .toList();
                for (Cue cue : Cue.of(gap).subList(0, ALL ? 4 : 1)) {
                    for (int side : new int[] {0, -1}) {
                        Approach way = nearestToTheChange(gap, cue, side, ways);

                        String seen = game.view(kind.wad(direction), way.demo());

                        assertThat(seen)
                                .as("%s, %s from %s", direction, cue.edge(), way.end())
                                .isEqualTo(expectedView(gap, way.end()));
                    }
                }
            }
        }
    }

    /** A way to where the edge is in its column (side 0) or one short of it (-1), and a small step would change that. */
    private static Approach nearestToTheChange(Gap gap, Cue cue, int side, List<Approach> ways) {
        Direction toChange =
                side == 0 ? gap.direction().right() : gap.direction().left();
        return ways.stream()
                .filter(way -> column(gap, way.end(), cue) == cue.column() + side)
                .filter(way -> column(gap, way.end().moved(toChange, NEARNESS), cue) == cue.column() - 1 - side)
                .min(Comparator.comparingInt(way -> way.end().beyond(gap.entry(), gap.direction())))
                .orElseThrow();
    }

    private static String expectedView(Gap gap, Spot eye) {
        var view = new StringBuilder();
        char colour = 'R';
        for (Cue cue : Cue.of(gap)) {
            view.append(String.valueOf(colour).repeat(column(gap, eye, cue) - view.length()));
            colour = colour == 'R' ? 'B' : 'R';
        }
        return view + "R".repeat(Screen.WIDTH - view.length());
    }

    private static int column(Gap gap, Spot eye, Cue cue) {
        return Screen.column(eye, gap.direction().angle, cue.corner());
    }
}
