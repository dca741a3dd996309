package dev.footwork.quake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.footwork.brushes.BrushLevel.Start;
import dev.footwork.quake.world.QuakeLevel;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Seeded random players on every level of a real game. */
class OpenArenaTest {
    private static final boolean THOROUGH = Boolean.getBoolean("footwork.all");
    private static final int PLAYERS = THOROUGH ? 100 : 5;
    private static final int FRAMES = THOROUGH ? 10_000 : 1000;

    @TestFactory
    Stream<DynamicTest> everyLevelLoadsAndCanBePlayed() {
        List<String> names = QuakeLevel.namesIn(Corpus.openArena());
        assertThat(names).hasSize(50);
        return names.stream().map(name -> dynamicTest(name, () -> play(QuakeLevel.read(Corpus.openArena(), name))));
    }

    private static void play(QuakeLevel level) {
        assertThat(level.starts()).isNotEmpty();
        int framesOnGround = 0;
        for (int seed = 0; seed < PLAYERS; seed++) {
            Rules rules = List.of(Rules.values()).get(seed % Rules.values().length);
            Start start = level.starts().get(seed % level.starts().size());
            var player = new QuakePlayer(rules, level);
            player.setPosition(
                    (float) start.origin().x(),
                    (float) start.origin().y(),
                    (float) start.origin().z() + 9);
            var keys = new RandomKeys(rules, seed);
            for (int frame = 0; frame < FRAMES; frame++) {
                player.step(keys.next());
                framesOnGround += player.isGrounded() ? 1 : 0;
                if (!Float.isFinite(player.x() + player.y() + player.z() + player.vx() + player.vy() + player.vz())) {
                    fail("%s with seed %d is not finite at frame %d", rules, seed, frame);
                }
            }
        }
        assertThat(framesOnGround).isPositive();
    }
}
