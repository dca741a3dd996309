package dev.footwork.tas.glide;

import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Shows demos of a {@link PracticeGap} in Debian's chocolate-doom, on a private display whose pixels are a file. */
final class ChocolateDoom implements AutoCloseable {
    private static final int PATIENCE_MS = 60_000;
    private static final int POLL_MS = 100;

    private final Path program = TestData.installed("chocolate-doom", "/usr/games/chocolate-doom");
    private final Path iwad = TestData.freedoom("freedoom2.wad");
    private final Path home;
    private final Process server;
    private final String display;

    ChocolateDoom(Path home) throws IOException {
        this.home = home;
        Path xvfb = TestData.installed("xvfb", "/usr/bin/Xvfb");
        String arguments = "-displayfd 1 -screen 0 320x200x24 -nolisten tcp -nocursor -fbdir .";
        server = new ProcessBuilder((xvfb + " " + arguments).split(" "))
                .directory(home.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + server.inputReader().readLine();
        Files.writeString(home.resolve("main.cfg"), "screenblocks 11\nshow_messages 0\nuse_mouse 0\n");
        Files.writeString(home.resolve("extra.cfg"), """
                fullscreen 0
                aspect_ratio_correct 0
                window_width 320
                window_height 200
                window_position "0,0"
                force_software_renderer 1
                show_diskicon 0
                startup_delay 0
                """);
    }

    /**
     * The first steady picture with blue in it: a letter for each column of pixels, B for the inside of the gap and R
     * for any other wall. So a demo looks away until it has arrived.
     */
    String view(byte[] wad, byte[] demo) throws IOException, InterruptedException {
        Files.write(home.resolve("gap.wad"), wad);
        Files.write(home.resolve("run.lmp"), demo);
        String arguments = "-file gap.wad -config main.cfg -extraconfig extra.cfg -nosound -nogui -playdemo run.lmp";
        var builder = new ProcessBuilder(List.of((program + " -iwad " + iwad + " " + arguments).split(" ")))
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("log.txt").toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of("HOME", home.toString(), "DISPLAY", display, "SDL_FRAMEBUFFER_ACCELERATION", "0"));
        Process game = builder.start();
        try {
            boolean lookedAway = false;
            String last = "";
            for (int waited = 0; waited < PATIENCE_MS && game.isAlive(); waited += POLL_MS) {
                Thread.sleep(POLL_MS);
                String columns = columns();
                lookedAway |= !columns.contains("B");
                if (lookedAway && columns.contains("B") && columns.equals(last)) {
                    return columns;
                }
                last = columns;
            }
            throw new AssertionError("chocolate-doom showed no gap:\n" + Files.readString(home.resolve("log.txt")));
        } finally {
            game.destroyForcibly().waitFor();
        }
    }

    @Override
    public void close() {
        server.destroy();
        server.onExit().completeOnTimeout(server, 5, TimeUnit.SECONDS).join();
    }

    /** Reads the rows just above the horizon from an XWD file. */
    private String columns() throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(home.resolve("Xvfb_screen0")));
        int pixels = file.getInt(0) + 12 * file.getInt(76); // After the header and its colours.
        file.order(ByteOrder.LITTLE_ENDIAN);
        var columns = new StringBuilder();
        for (int x = 0; x < Screen.WIDTH; x++) {
            int blueness = 0;
            for (int y = 75; y < 100; y++) {
                int colour = file.getInt(pixels + 4 * (y * Screen.WIDTH + x));
                blueness += (colour & 0xff) - (colour >> 16 & 0xff);
            }
            columns.append(blueness > 0 ? 'B' : 'R');
        }
        return columns.toString();
    }
}
