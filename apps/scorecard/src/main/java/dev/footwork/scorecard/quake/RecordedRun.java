package dev.footwork.scorecard.quake;

import dev.footwork.quake.QuakeInput;
import dev.footwork.quake.QuakePlayer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.GZIPInputStream;

/** Half a minute of inputs, with the positions at which the original code started and ended. */
record RecordedRun(Place start, List<QuakeInput> inputs, Place end) {
    record Place(float x, float y, float z) {
        static Place of(QuakePlayer player) {
            return new Place(player.x(), player.y(), player.z());
        }
    }

    private static final int INPUT_COLUMNS = 6;

    /** Reads the runs of a level. The first and the last row of each have a position. */
    static List<RecordedRun> of(String level) throws IOException {
        var runs = new ArrayList<RecordedRun>();
        var inputs = new ArrayList<QuakeInput>();
        var start = new Place(0, 0, 0);
        for (String line : text(level).lines().skip(1).toList()) {
            String[] cells = line.split("\t", -1);
            int[] keys = Arrays.stream(cells, 0, INPUT_COLUMNS)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            if (keys[0] == 0) {
                start = place(cells);
                inputs.clear();
                continue;
            }
            inputs.add(new QuakeInput(keys[0])
                    .move(keys[1], keys[2], keys[3])
                    .pitch(keys[4])
                    .yaw(keys[5]));
            if (cells.length > INPUT_COLUMNS) {
                runs.add(new RecordedRun(start, List.copyOf(inputs), place(cells)));
            }
        }
        return runs;
    }

    private static Place place(String[] cells) {
        return new Place(Float.parseFloat(cells[6]), Float.parseFloat(cells[7]), Float.parseFloat(cells[8]));
    }

    private static String text(String level) throws IOException {
        InputStream packed = Objects.requireNonNull(RecordedRun.class.getResourceAsStream(level + ".tsv.gz"));
        try (var in = new GZIPInputStream(packed)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
