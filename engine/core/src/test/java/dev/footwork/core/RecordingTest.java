package dev.footwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.testkit.Damage;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;

class RecordingTest {
    private static final InputCodec<Integer> CODEC = new InputCodec<>() {
        @Override
        public String format() {
            return "sum/1";
        }

        @Override
        public void write(Integer input, Snapshot out) {
            out.putInt(input);
        }

        @Override
        public Integer read(Snapshot in) {
            return in.getInt();
        }
    };

    /** Adds its inputs up, except for one. */
    private static final class Sum implements Simulation<Integer> {
        private final int ignored;
        private int sum;

        Sum(int ignored) {
            this.ignored = ignored;
        }

        @Override
        public void step(Integer input) {
            sum += input == ignored ? 0 : input;
        }

        @Override
        public void writeState(Snapshot out) {
            out.putInt(sum);
        }

        @Override
        public void readState(Snapshot in) {
            sum = in.getInt();
        }

        @Override
        public List<String> valueNames() {
            return List.of("sum");
        }

        @Override
        public DoubleSupplier value(String name) {
            return () -> sum;
        }
    }

    private static byte[] countToNine(int hashInterval) {
        var recorder = new Recorder<>(new Sum(0), CODEC, "größe", hashInterval);
        for (int i = 1; i <= 9; i++) {
            recorder.step(i);
        }
        return recorder.recording().toBytes();
    }

    @Test
    void aRunSurvivesItsBytes() {
        Recording recording = Recording.fromBytes("run", countToNine(4));

        assertThat(recording.description()).isEqualTo("größe");
        assertThat(recording.inputs(CODEC)).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9);
        assertThat(recording.replay(new Sum(0), CODEC)).isEmpty();
    }

    @Test
    void aDesyncIsFoundAtTheNextHash() {
        assertThat(Recording.fromBytes("run", countToNine(1)).replay(new Sum(6), CODEC))
                .contains(new Recording.Desync(5, 6));
        assertThat(Recording.fromBytes("run", countToNine(4)).replay(new Sum(6), CODEC))
                .contains(new Recording.Desync(4, 8));
    }

    @Test
    void everyCutAndEveryChangedByteIsRefused() {
        byte[] whole = countToNine(4);
        for (int i = 0; i < whole.length; i++) {
            byte[] cut = Arrays.copyOf(whole, i);
            byte[] changed = whole.clone();
            changed[i] ^= 0x40;

            assertThatThrownBy(() -> Recording.fromBytes("run", cut)).isInstanceOf(BadInputException.class);
            assertThatThrownBy(() -> Recording.fromBytes("run", changed)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void damageUnderASoundChecksumIsRefusedByNameOrPlays() {
        byte[] sound = countToNine(2);
        var damage = new Damage(1);
        int played = 0;
        for (int i = Damage.cases(2000, 100_000); i > 0; i--) {
            try {
                Recording recording = Recording.fromBytes("run", damage.underChecksum(sound));
                recording.replay(new Sum(0), CODEC);
                assertThat(recording.inputs(CODEC)).hasSize(recording.ticks());
                played++;
            } catch (BadInputException e) {
                assertThat(e.getMessage()).startsWith("run: ");
            }
        }
        assertThat(played).isPositive();
    }
}
