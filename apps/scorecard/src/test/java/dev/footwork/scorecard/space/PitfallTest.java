package dev.footwork.scorecard.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PitfallTest {
    @Test
    void footworkPassesEveryPitfall() {
        for (Pitfall pitfall : Pitfall.ALL) {
            assertThat(pitfall.faultsOf(Engine.FOOTWORK)).as(pitfall.id()).isEmpty();
        }
    }

    /** These figures were measured by an independent program, so the scenarios see faults and the set-up is fair. */
    @ParameterizedTest
    @CsvSource({
        "P04, JOLT, creeps 1.44 m",
        "P06, JOLT, z 7.07 m",
        "P14, JOLT, 32 ticks",
        "P14, BULLET, 5 ticks",
        "P16, BULLET, stops 0.5",
        "P21, BULLET, still in the wall",
        "P11, JOLT, ''",
        "P16, JOLT, ''",
        "P04, BULLET, ''",
        "P06, BULLET, ''"
    })
    void thePeersBehaveAsTheyAreKnownTo(String id, Engine engine, String fault) {
        assumeTrue(Natives.fitThisMachine(), "the peers' libraries are for Linux on x86-64");
        Pitfall pitfall = Pitfall.ALL.stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow();
        if (fault.isEmpty()) {
            assertThat(pitfall.faultsOf(engine)).isEmpty();
        } else {
            assertThat(pitfall.faultsOf(engine)).first().asString().contains(fault);
        }
    }

    @Test
    void theYardsHaveTheirTriangles() {
        assertThat(Yard.scenery(1).triangleCount()).isEqualTo(25_904);
        assertThat(Yard.scenery(2).triangleCount()).isEqualTo(2 * 25_904);
        assertThat(Scenery.floor(1).tenTimesFiner().triangleCount()).isEqualTo(20);
    }
}
