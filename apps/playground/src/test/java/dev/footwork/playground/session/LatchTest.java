package dev.footwork.playground.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.playground.level.Arena;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LatchTest {
    private final Latch latch = new Latch();

    @Test
    void everyTapOfOneFrameGetsItsOwnPressAndRelease() {
        for (int tap = 0; tap < 3; tap++) {
            latch.set(Button.JUMP, true);
            latch.set(Button.JUMP, false);
        }
        assertThat(Stream.generate(() -> latch.next(1).holds(Button.JUMP)).limit(8))
                .containsExactly(true, false, true, false, true, false, false, false);
    }

    @Test
    void aTapOfAMovementKeyMovesForATick() {
        latch.set(Button.LEFT, true);
        latch.set(Button.LEFT, false);
        assertThat(List.of(latch.next(1).side(), latch.next(1).side())).containsExactly(-1.0, 0.0);
    }

    @Test
    void aFloodOfTapsEndsAsTheButtonIs() {
        for (int change = 0; change <= 1000; change++) {
            latch.set(Button.JUMP, change % 2 == 0);
        }
        assertThat(Stream.generate(() -> latch.next(1).holds(Button.JUMP))
                        .limit(50)
                        .skip(32))
                .containsOnly(true);
    }

    @Test
    void theTicksOfAFrameShareItsTurn() {
        latch.turn(9, 0);
        assertThat(IntStream.of(3, 2, 1, 1).mapToObj(left -> latch.next(left).turnYaw()))
                .containsExactly(3.0, 3.0, 3.0, 0.0);
    }

    @Test
    void aTapJumpsWhateverTheFrameRate() {
        for (Arena arena : List.of(Player.COURSE, Player.TILES)) {
            for (String feel : arena.equals(Player.COURSE) ? List.of("plain", "q3", "nq") : List.of("plain")) {
                for (double frame : new double[] {0.001, 0.016, 0.2, 3}) {
                    var player = new Player(arena);
                    player.choose(feel);
                    player.ticks(30);
                    player.studio.latch().set(Button.JUMP, true);
                    player.studio.latch().set(Button.JUMP, false);
                    for (double passed = 0; passed < 0.1; passed += frame) {
                        player.studio.advance(frame);
                    }
                    assertThat(player.session().pose().grounded())
                            .as("%s at %s s", feel, frame)
                            .isFalse();
                }
            }
        }
    }
}
