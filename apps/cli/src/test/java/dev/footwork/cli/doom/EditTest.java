package dev.footwork.cli.doom;

import static dev.footwork.cli.Invocation.footwork;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.cli.Invocation;
import dev.footwork.testkit.DsdaDoom.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditTest {
    @TempDir
    Path folder;

    /** Edits a list whose lines are separated by slashes. THIS in the options stands for its file. */
    private Invocation edit(String tics, String options) throws IOException {
        Path list = Files.writeString(folder.resolve("run.txt"), tics.replace('/', '\n'));
        Stream<String> words = Stream.of(options.split(" ")).map(word -> word.replace("THIS", list.toString()));
        return footwork(Stream.concat(Stream.of("edit", list), words).toArray());
    }

    private static String tics(Invocation edit) {
        return edit.out().lines().filter(line -> !line.startsWith("#")).collect(Collectors.joining("/"));
    }

    private static List<List<Integer>> positions(Playback playback) {
        return playback.positions().stream()
                .map(at -> List.of(at.x(), at.y(), at.z()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "--set 2-3=SR40U, MF1/SR40 U/SR40 U",
        "--set 4=F, MF1/MF2/MF3/F",
        "--insert 2-3=WT, MF1/WT/WT/MF2/MF3",
        "--delete 2-, MF1",
        "--copy 2-3=0, MF2/MF3/MF1/MF2/MF3",
        "--splice 2=THIS, MF1/MF1/MF2/MF3/MF3",
        "--splice 4-=THIS@1-2, MF1/MF2/MF3/MF1/MF2",
        "--delete 1 --set 1=U --delete 2, U"
    })
    void ticsAreChangedInTheOrderGiven(String options, String expected) throws IOException {
        assertThat(tics(edit("MF1/MF2/MF3", options))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "--player 2 --delete 1, MF1 | SR2/MF2 | WT",
        "--player 1 --insert 1=U, U | SR1/MF1 | SR2/MF2 | WT",
        "--player 2 --set 2=F, MF1 | SR1/MF2 | F",
        "--delete 1, MF2 | SR2",
        "--header players=1, MF1/MF2"
    })
    void onePlayerIsChangedAlone(String options, String expected) throws IOException {
        assertThat(tics(edit("MF1 | SR1/MF2 | SR2", options))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "--delete 2-9, there is no tic 9",
        "--delete 0, count from 1",
        "--delete 3-2, backwards",
        "--set 5=WT, there is no tic 4",
        "--set 1, TICS=INPUT",
        "--set 1=, is missing",
        "--set 1=MF500, more than",
        "--insert 1-999999999=WT, limit",
        "--copy 1=9, there is no tic 9",
        "--header skill=9, from 1 to 5",
        "--player 2, player 2 is not in the game",
        "-o THIS.sol, does not write it",
        "-o THIS, is an input"
    })
    void aMistakeGetsOneLine(String options, String message) throws IOException {
        Invocation edit = edit("MF1/MF2/MF3", options);

        assertThat(edit.status()).isEqualTo(2);
        assertThat(edit.err()).contains(message).hasLineCount(1);
    }

    @Test
    void aChangeOfViewHasALimit() throws IOException {
        Path list = Files.writeString(folder.resolve("long.txt"), "x600000 WT");

        assertThat(Yard.footwork("edit", list, "--smooth").err()).contains("limit of 4 hours");
    }

    @Test
    void aDemoComesBackFromTextByteForByte() {
        footwork("edit", Yard.file("coop.lmp"), "-o", folder.resolve("run.txt"));
        footwork("edit", folder.resolve("run.txt"), "-o", folder.resolve("run.lmp"));

        assertThat(folder.resolve("run.lmp")).hasSameBinaryContentAs(Yard.file("coop.lmp"));
    }

    @Test
    void theHeaderIsChangedAndNoTic() throws IOException {
        Path demo = folder.resolve("run.lmp");
        footwork("edit", Yard.file("clean.lmp"), "--header", "map=E2M3,skill=5,fast", "-o", demo);
        byte[] expected = Files.readAllBytes(Yard.file("clean.lmp"));
        System.arraycopy(new byte[] {4, 2, 3, 0, 0, 1}, 0, expected, 1, 6);

        assertThat(demo).hasBinaryContent(expected);
    }

    @Test
    void aTurnedFightPlaysAlikeInDsdaDoom() {
        Path demo = folder.resolve("turned.lmp");
        Invocation edit = Yard.footwork("edit", Yard.file("fight.lmp"), "--transpose", "back", "--smooth", "-o", demo);
        Playback before = Yard.dsdaDoom().play(Yard.file("fight.lmp"));
        Playback after = Yard.dsdaDoom().play(demo);

        assertThat(edit.out()).contains("a use needs the facing", "an attack needs the facing");
        assertThat(after.at(1).angle()).isEqualTo(before.at(1).angle() + Integer.MIN_VALUE);
        assertThat(positions(after)).isEqualTo(positions(before));
        assertThat(after.levelstat()).isEqualTo(before.levelstat());
    }
}
