package dev.footwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FrameClockTest {
    @Test
    void aSecondOfFramesRunsASecondOfTicksAtAnyRates() {
        for (int rate : new int[] {1, 3, 35, 60, 125}) {
            for (int frames : new int[] {4, 10, 30, 60, 144}) {
                var clock = new FrameClock(rate);
                assertThat(IntStream.range(0, frames)
                                .map(frame -> clock.advance(1.0 / frames))
                                .sum())
                        .isEqualTo(rate);
            }
        }
    }

    @Test
    void aStallIsCutAndTheRestIsKept() {
        var clock = new FrameClock(10);
        assertThat(clock.advance(3600)).isEqualTo(2);
        assertThat(clock.blend()).isCloseTo(0.5, within(1e-12));
    }
}
