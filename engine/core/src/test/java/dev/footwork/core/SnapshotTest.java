package dev.footwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    @Property(seed = "1", tries = 200)
    void valuesSurviveTheByteForm(@ForAll int word, @ForAll long wide, @ForAll double real) {
        var saved = new Snapshot();
        saved.putInt(word);
        saved.putLong(wide);
        saved.putDouble(real);

        Snapshot read = Snapshot.fromBytes(saved.toBytes());

        assertThat(read.hash()).isEqualTo(saved.hash());
        assertThat(read.getInt()).isEqualTo(word);
        assertThat(read.getLong()).isEqualTo(wide);
        assertThat(read.getDouble()).isEqualTo(real);
    }

    @Test
    void cutBytesAreRefused() {
        var saved = new Snapshot();
        saved.putLong(7);
        byte[] cut = Arrays.copyOf(saved.toBytes(), 12);

        assertThatThrownBy(() -> Snapshot.fromBytes(cut)).hasMessageContaining("promises 2 words");
    }
}
