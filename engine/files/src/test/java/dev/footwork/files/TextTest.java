package dev.footwork.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    private static final String WORDS = "x = 5\u20AC \u2013 caf\u00E9\n".repeat(1000);

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "UTF-16LE, false",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "windows-1252, false"
    })
    void readsWhatEditorsWrite(String charset, boolean marked) {
        byte[] saved = ((marked ? "\uFEFF" : "") + WORDS).getBytes(Charset.forName(charset));

        assertThat(Text.decode(saved)).isEqualTo(WORDS);
    }

    @Test
    void tidyingKeepsTheNumberOfLines() {
        assertThat(Text.tidy("\uFEFFa\r\nb\rc\r\r\n\n\uFEFFd\u00A0e\u001A\0")).isEqualTo("a\nb\nc\n\nd e");
    }
}
