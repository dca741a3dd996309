package dev.footwork.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Plays vanilla demos in the stock dsda-doom, with no window, and reads the positions from its ghost export. */
public final class DsdaDoom {
    /** A player after {@code tic} commands. Coordinates are raw 16.16; the angle is raw 32 bits. */
    public record Position(int tic, int player, int episode, int map, int x, int y, int z, int angle) {}

    /**
     * What dsda-doom reported.
     *
     * @param positions from tic 1 on. The tic that ends a level has none, nor has an intermission.
     * @param levelstat the lines of {@code -levelstat}, one for each finished level
     */
    public record Playback(List<Position> positions, List<String> levelstat) {
        /** The first player after {@code tic} commands. */
        public Position at(int tic) {
            return positions.stream()
                    .filter(position -> position.tic() == tic)
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("dsda-doom had no player in a level on tic " + tic));
        }

        /** The last position of all. */
        public Position end() {
            return positions.get(positions.size() - 1);
        }
    }

    private static final int HEADER_BYTES = 13;
    private static final int FIRST_PLAYER_FLAG = 9;
    private static final int LONGTICS_VERSION = 111;
    private static final byte END_MARKER = (byte) 0x80;
    private static final int GHOST_VERSION = 2;
    private static final int TIMEOUT_SECONDS = 120;

    private final List<String> command;

    private DsdaDoom(List<String> command) {
        this.command = command;
    }

    /** The game with these WADs. Skips the test if dsda-doom is not installed. */
    public static DsdaDoom with(Path iwad, Path... pwads) {
        Path program = TestData.installed("dsda-doom", "/usr/games/dsda-doom");
        var game = new DsdaDoom(List.of(program.toString(), "-iwad", absolute(iwad)));
        return pwads.length == 0
                ? game
                : game.and("-file")
                        .and(Arrays.stream(pwads).map(DsdaDoom::absolute).toArray(String[]::new));
    }

    /** The same game with more arguments, such as {@code "-complevel", "4"}. */
    public DsdaDoom and(String... arguments) {
        return new DsdaDoom(
                Stream.concat(command.stream(), Arrays.stream(arguments)).toList());
    }

    public Playback play(Path demo) {
        try {
            return play(Files.readAllBytes(demo));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Plays the bytes of a {@code .lmp} whose players fill the first slots: dsda-doom reports no others. */
    public Playback play(byte[] demo) {
        try {
            Path home = Files.createTempDirectory("dsda-doom");
            try {
                Files.write(home.resolve("demo.lmp"), withOneMoreTic(demo));
                run(home);
                Path levelstat = home.resolve("levelstat.txt");
                return new Playback(
                        readGhost(Files.readAllBytes(home.resolve("ghost.gst"))),
                        Files.exists(levelstat) ? Files.readAllLines(levelstat) : List.of());
            } finally {
                delete(home);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private void run(Path home) throws IOException, InterruptedException {
        String quiet = "-nodraw -nosound -nomusic -noautoload -no_message_box -nojoy -nomouse";
        String playing = quiet + " -levelstat -export_ghost ghost.gst -fastdemo demo.lmp";
        Path log = home.resolve("log.txt");
        var builder = new ProcessBuilder(and(playing.split(" ")).command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().clear(); // The user's own settings must not take part.
        builder.environment().put("HOME", home.toString());
        builder.environment().put("SDL_VIDEODRIVER", "dummy");
        builder.environment().put("SDL_AUDIODRIVER", "dummy");
        Process game = builder.start();
        try {
            if (!game.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS) || game.exitValue() != 0) {
                throw new AssertionError(
                        "dsda-doom did not play the demo:\n" + Files.readString(log, StandardCharsets.ISO_8859_1));
            }
        } finally {
            game.destroyForcibly();
        }
    }

    /** The ghost is written before each command, so the last position shows only if another command follows. */
    private static byte[] withOneMoreTic(byte[] demo) {
        int players = 0;
        for (int at = FIRST_PLAYER_FLAG; at < HEADER_BYTES; at++) {
            players += demo[at] == 0 ? 0 : 1;
        }
        int ticBytes = Math.max(players, 1) * (demo[0] == LONGTICS_VERSION ? 5 : 4);
        int end = HEADER_BYTES;
        while (end + ticBytes <= demo.length && demo[end] != END_MARKER) {
            end += ticBytes;
        }
        int footer = end < demo.length && demo[end] == END_MARKER ? end + 1 : demo.length;
        return ByteBuffer.allocate(end + ticBytes + 1 + demo.length - footer)
                .put(demo, 0, end)
                .put(new byte[ticBytes])
                .put(END_MARKER)
                .put(demo, footer, demo.length - footer)
                .array();
    }

    private static List<Position> readGhost(byte[] file) {
        var words = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        if (words.get() != GHOST_VERSION) {
            throw new AssertionError("dsda-doom's ghost file is not of version " + GHOST_VERSION);
        }
        int players = words.get();
        var positions = new ArrayList<Position>();
        var frame = new int[9]; // x, y, z, angle, sprite, frame, map, episode, tic
        while (words.hasRemaining()) {
            words.get(frame);
            int player = positions.size() % players;
            positions.add(new Position(frame[8], player, frame[7], frame[6], frame[0], frame[1], frame[2], frame[3]));
        }
        return positions;
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private static String absolute(Path file) {
        return file.toAbsolutePath().toString();
    }
}
