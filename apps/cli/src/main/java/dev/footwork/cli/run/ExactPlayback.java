package dev.footwork.cli.run;

import dev.footwork.core.BadInputException;
import dev.footwork.core.InputCodec;
import dev.footwork.core.Simulation;
import dev.footwork.files.TextTable;
import dev.footwork.plot.MapPlot;
import dev.footwork.quake.Mode;
import dev.footwork.quake.QuakeInput;
import dev.footwork.quake.QuakePlayer;
import dev.footwork.quake.Rules;
import dev.footwork.quake.StrafeHelper;
import dev.footwork.quake.world.QuakeLevel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run under the exact rules of a Quake game. */
final class ExactPlayback implements Playback<QuakeInput> {
    private static final List<String> INPUTS =
            List.of("frame", "msec", "forward", "side", "up", "jump", "pitch", "yaw");
    private static final List<String> START = List.of("x", "y", "z", "vx", "vy", "vz");
    private static final List<String> FLAGS = List.of("ground", "water", "crouch", "held", "timer", "waterjump");
    private static final double FEET = -24;

    private final String source;
    private final QuakeLevel level;
    private final QuakePlayer player;
    private final List<DoubleSupplier> state;
    private final FloorPlan.Footprints feet = new FloorPlan.Footprints();

    private @Nullable StrafeHelper strafe;
    private @Nullable QuakeInput input;
    private int frame;
    private long msec;
    private boolean placed;

    ExactPlayback(LevelKind.Choice file, RunSetup.Exact setup) {
        if (!setup.rules().has(setup.mode())) {
            throw new BadInputException(
                    "--mode",
                    Numerals.cell(setup.rules()) + " has no " + Numerals.cell(setup.mode()) + " mode; try noclip");
        }
        source = file.file().toString();
        level = QuakeLevel.read(file.file(), file.map());
        player = new QuakePlayer(setup.rules(), level);
        player.setMode(setup.mode());
        List<Double> velocity = setup.velocity();
        if (velocity.size() == 3) {
            player.setVelocity(at(velocity, 0), at(velocity, 1), at(velocity, 2));
        }
        state = Stream.concat(START.stream(), FLAGS.stream()).map(player::value).toList();
    }

    /** Reads the inputs, and puts the player where their row 0 says. */
    List<Row<QuakeInput>> read(Path inputs, Consumer<String> warn) {
        List<String> used = Stream.concat(INPUTS.stream(), START.stream()).toList();
        List<String> ignored =
                Stream.concat(FLAGS.stream(), Stream.of("note", "comment")).toList();
        var table = new InputTable(inputs, used, ignored, warn);
        var rows = new ArrayList<Row<QuakeInput>>();
        for (boolean first = true; table.next(); first = false) {
            if (first && isStartRow(table)) {
                readStart(table);
            } else {
                rows.add(new Row<>(readInput(table), table.takeTicks()));
            }
        }
        if (rows.stream()
                        .map(Row::input)
                        .mapToInt(keys -> Math.max(Math.abs(keys.forward()), Math.abs(keys.side())))
                        .max()
                        .orElse(0)
                == 1) {
            warn.accept(inputs
                    + ": forward and side never pass 1, but with --rules they are in the game's units; a full forward is "
                    + player.rules().fullForward());
        }
        return rows;
    }

    /** Moves the player to {@code point} unless it is empty, and checks the start. */
    void begin(List<Double> point, Consumer<String> warn) {
        if (point.size() == 2) {
            throw new BadInputException("--at", "needs X,Y,Z in a 3D level");
        }
        if (!point.isEmpty()) {
            player.setPosition(at(point, 0), at(point, 1), at(point, 2));
        } else if (!placed && level.starts().isEmpty()) {
            throw new BadInputException(source, "has no start point; give --at X,Y,Z, or x y z in row 0 of the inputs");
        }
        if (player.mode() != Mode.NOCLIP && player.isStuck()) {
            warn.accept("the player starts inside a solid; the position is 24 units above the feet");
        }
        feet.add(player.x(), player.y(), player.z() + FEET);
    }

    /** The player as it stands now. */
    RunSetup setup(LevelKind.Choice file) {
        List<Double> now = state.stream().map(DoubleSupplier::getAsDouble).toList();
        return new RunSetup(
                file, now.subList(0, 3), new RunSetup.Exact(player.rules(), player.mode(), now.subList(3, 6)));
    }

    void scoreStrafing() {
        strafe = new StrafeHelper(player);
    }

    private static float at(List<Double> numbers, int index) {
        return numbers.get(index).floatValue();
    }

    private static boolean isStartRow(InputTable table) {
        return START.stream().anyMatch(table::has)
                || Stream.of("frame", "msec")
                        .anyMatch(column -> table.has(column) && table.number(column, 0, Integer.MAX_VALUE) == 0);
    }

    private void readStart(InputTable table) {
        TextTable row = table.cells;
        float limit = QuakePlayer.MAX_VALUE;
        placed = table.has("x") || table.has("y") || table.has("z");
        if (placed) {
            player.setPosition(row.floatNumber("x", limit), row.floatNumber("y", limit), row.floatNumber("z", limit));
        }
        player.setVelocity(row.floatNumber("vx", limit), row.floatNumber("vy", limit), row.floatNumber("vz", limit));
    }

    private QuakeInput readInput(InputTable table) {
        TextTable row = table.cells;
        Rules rules = player.rules();
        int max = rules.maxInput();
        int length =
                row.columns().contains("msec") ? row.wholeNumber("msec", 1, QuakeInput.MAX_MSEC) : rules.usualMsec();
        return new QuakeInput(length)
                .move(
                        row.wholeNumber("forward", -max - 1, max),
                        row.wholeNumber("side", -max - 1, max),
                        row.wholeNumber("up", -max - 1, max))
                .jump(row.flag("jump"))
                .pitch(angle(row, "pitch"))
                .yaw(angle(row, "yaw"));
    }

    private static int angle(TextTable row, String column) {
        return row.wholeNumber(column, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    @Override
    public Simulation<QuakeInput> simulation() {
        return player;
    }

    @Override
    public InputCodec<QuakeInput> codec() {
        return QuakeInput.CODEC;
    }

    @Override
    public void step(QuakeInput next) {
        input = next;
        if (strafe != null) {
            strafe.score(next);
        }
        player.step(next);
        frame++;
        msec += next.msec();
        feet.add(player.x(), player.y(), player.z() + FEET);
    }

    @Override
    public double seconds() {
        return msec / 1000.0;
    }

    @Override
    public List<String> traceColumns() {
        return Stream.of(INPUTS, START, FLAGS).flatMap(List::stream).toList();
    }

    @Override
    public List<Object> traceValues() {
        var values = new ArrayList<Object>(
                input == null
                        ? List.of(0, 0, 0, 0, 0, 0, 0, 0)
                        : List.of(
                                frame,
                                input.msec(),
                                input.forward(),
                                input.side(),
                                input.up(),
                                input.jump(),
                                input.pitch(),
                                input.yaw()));
        state.forEach(value -> values.add((float) value.getAsDouble()));
        return values;
    }

    @Override
    public PresetRun.Sample sample() {
        return new PresetRun.Sample(player.x(), player.y(), player.speed());
    }

    @Override
    public String unit() {
        return "units";
    }

    @Override
    public MapPlot map() {
        return FloorPlan.of(level.geometry()).around(feet, 56).unit(unit());
    }

    @Override
    public List<String> remarks() {
        if (strafe == null) {
            return List.of();
        }
        return List.of(String.format(
                Locale.ROOT,
                "strafing gained %.1f of a possible %.1f units/s: %.1f%%",
                strafe.gained(),
                strafe.possible(),
                100 * strafe.efficiency()));
    }
}
