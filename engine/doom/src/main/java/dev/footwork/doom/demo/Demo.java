package dev.footwork.doom.demo;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.GameSetup.Option;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.load.RunChecks;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A vanilla demo ({@code .lmp}): a header, each player's command for each tic, and a footer. Immutable. Indices count
 * from 0, so tic N is the state after the commands at indices 0 to N - 1.
 *
 * <p>A changed demo keeps every byte that the change does not concern. Its footer keeps the command line, names
 * footwork as the port, and loses dsda-doom's signature.
 */
public final class Demo {
    /** The longest demo: 24 hours. */
    public static final int MOST_TICS = 35 * 60 * 60 * 24;
    /** The most forward or strafe that the game's own controls give. More is turbo. */
    public static final int FULL_SPEED = 50;

    private static final byte END_MARKER = (byte) 0x80;
    private static final String SOLO_NET = "-solo-net";

    private final DemoHeader header;
    private final byte[] body;
    private final Footer footer;
    private final int players;
    private final int commandBytes;
    private final int ticBytes;

    private Demo(DemoHeader header, byte[] body, Footer footer) {
        this.header = header;
        this.body = body;
        this.footer = footer;
        players = header.players();
        commandBytes = commandBytes(header);
        ticBytes = commandBytes * Integer.bitCount(players);
    }

    /**
     * Reads a demo.
     *
     * @param source the file's name, for messages
     * @param warnings gets one line for each oddity that does not stop it from playing
     * @throws BadInputException if it is not a demo, or not a vanilla one
     */
    public static Demo read(String source, byte[] bytes, Consumer<String> warnings) {
        DemoHeader header = DemoHeader.read(source, bytes);
        int ticBytes = commandBytes(header) * Integer.bitCount(header.players());
        int end = DemoHeader.BYTES;
        while (end < bytes.length && bytes[end] != END_MARKER) {
            end += commandBytes(header);
        }
        int tics = (Math.min(end, bytes.length) - DemoHeader.BYTES) / ticBytes;
        if (tics > MOST_TICS) {
            throw new BadInputException(source, "has " + tics + " tics; the limit is " + MOST_TICS + " (24 hours)");
        }
        if (end >= bytes.length) {
            warnings.accept(
                    source + ": has no end marker, so it may be truncated; its " + tics + " whole tics are used");
        }
        byte[] tail = Arrays.copyOfRange(bytes, Math.min(end + 1, bytes.length), bytes.length);
        byte[] body = Arrays.copyOfRange(bytes, DemoHeader.BYTES, DemoHeader.BYTES + tics * ticBytes);
        var demo = new Demo(header, body, Footer.read(source, tail, warnings));
        RunChecks.warnOfTurbo(source, demo, warnings);
        return demo;
    }

    /**
     * A new demo in which the first player of {@code setup} gives these commands. It has longtics if a turn needs them,
     * and a footer that names the complevel.
     */
    public static Demo of(GameSetup setup, List<Command> commands) {
        boolean longtics = commands.stream().anyMatch(command -> command.turn() % Command.TURN_STEP != 0);
        List<String> arguments = new ArrayList<>(List.of("-complevel", String.valueOf(setup.complevel())));
        if (setup.has(Option.SOLO_NET)) {
            arguments.add(SOLO_NET);
        }
        var empty = new Demo(DemoHeader.of(setup, longtics), new byte[0], Footer.of(arguments));
        return empty.withCommands(0, empty.viewSlot(), commands);
    }

    public int tics() {
        return body.length / ticBytes;
    }

    /** Whether turns are stored in 1/65536 of a circle, not in 1/256. */
    public boolean longtics() {
        return header.longtics();
    }

    /** The header's first byte: 107 to 109, or 111 with longtics. */
    public int version() {
        return header.version();
    }

    /** The slot of the player through whose eyes the demo is shown. */
    public int viewSlot() {
        return header.viewSlot();
    }

    public boolean hasPlayer(int slot) {
        return slot >= 0 && slot < TicInput.SLOTS && (players >> slot & 1) != 0;
    }

    public Footer footer() {
        return footer;
    }

    /** How the game starts. The header does not hold the complevel: {@link LoadedRun} chooses it as dsda-doom does. */
    public GameSetup setup(int complevel) {
        GameSetup setup = header.setup(complevel);
        return footer.has(SOLO_NET) ? setup.with(Option.SOLO_NET) : setup;
    }

    /** Fills in all four slots; absent players wait. Allocates nothing. */
    public void input(int index, TicInput into) {
        int at = Objects.checkIndex(index, tics()) * ticBytes;
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (hasPlayer(slot)) {
                into.set(slot, body[at], body[at + 1], turnAt(at), buttonsAt(at));
                at += commandBytes;
            } else {
                into.set(slot, 0, 0, 0, 0);
            }
        }
    }

    /** One player's command for tic {@code index + 1}. */
    public Command command(int index, int slot) {
        int at = offsetOf(Objects.checkIndex(index, tics()), slot);
        return new Command(body[at], body[at + 1], turnAt(at), buttonsAt(at));
    }

    /** All the commands of one player. */
    public List<Command> commands(int slot) {
        return IntStream.range(0, tics())
                .mapToObj(index -> command(index, slot))
                .toList();
    }

    /**
     * Replaces one player's commands from {@code index} on, which may be the end. The demo grows if it must, and the
     * other players wait in the new tics.
     *
     * @throws IllegalArgumentException for a forward speed of -128, which is the end marker, or a turn that needs longtics
     */
    public Demo withCommands(int index, int slot, List<Command> commands) {
        Objects.checkIndex(index, tics() + 1);
        byte[] changed = Arrays.copyOf(body, Math.max(tics(), index + commands.size()) * ticBytes);
        int at = offsetOf(index, slot);
        for (Command command : commands) {
            write(command, changed, at);
            at += ticBytes;
        }
        return new Demo(header, changed, footer.edited());
    }

    /** The tics at indices {@code from} to {@code to - 1} alone. */
    public Demo slice(int from, int to) {
        Objects.checkFromToIndex(from, to, tics());
        return new Demo(header, Arrays.copyOfRange(body, from * ticBytes, to * ticBytes), footer.edited());
    }

    /** Adds the tics of another demo, slot by slot. The result has longtics if either has. */
    public Demo followedBy(Demo next) {
        Demo joined = next.longtics() && !longtics() ? withLongtics() : this;
        int end = tics();
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (hasPlayer(slot)) {
                joined = joined.withCommands(end, slot, next.commandsOrWaits(slot));
            }
        }
        return joined;
    }

    /** The same commands under another header. Players who join wait. The complevel is left to {@link #withFooter}. */
    public Demo withSetup(GameSetup setup) {
        Demo changed = under(header.with(setup));
        if (setup.has(Option.SOLO_NET) == footer.has(SOLO_NET)) {
            return changed;
        }
        List<String> arguments = footer.argumentsWithout(SOLO_NET);
        if (setup.has(Option.SOLO_NET)) {
            arguments.add(SOLO_NET);
        }
        return changed.withFooter(arguments);
    }

    /** The same run, shown through another player's eyes. */
    public Demo withViewSlot(int slot) {
        requirePlayer(slot);
        return new Demo(header.withView(slot), body, footer.edited());
    }

    /** The same run, with room for turns of 1/65536 of a circle. */
    public Demo withLongtics() {
        return under(header.withLongtics(true));
    }

    /** The same tics with a footer that holds this command line, such as {@code -iwad doom2.wad -complevel 2}. */
    public Demo withFooter(List<String> arguments) {
        return new Demo(header, body, Footer.of(arguments));
    }

    /** The content of a {@code .lmp} file. */
    public byte[] toBytes() {
        var out = new ByteArrayOutputStream();
        out.writeBytes(header.toBytes());
        out.writeBytes(body);
        out.write(END_MARKER);
        out.writeBytes(footer.toBytes());
        return out.toByteArray();
    }

    private Demo under(DemoHeader newHeader) {
        var changed = new Demo(newHeader, new byte[0], footer);
        for (int slot = 0; slot < TicInput.SLOTS; slot++) {
            if (changed.hasPlayer(slot)) {
                changed = changed.withCommands(0, slot, commandsOrWaits(slot));
            }
        }
        return changed;
    }

    private List<Command> commandsOrWaits(int slot) {
        return hasPlayer(slot) ? commands(slot) : Collections.nCopies(tics(), Command.WAIT);
    }

    private void requirePlayer(int slot) {
        if (!hasPlayer(slot)) {
            throw new IllegalArgumentException("The demo has no player in slot " + slot);
        }
    }

    private int offsetOf(int index, int slot) {
        requirePlayer(slot);
        return index * ticBytes + Integer.bitCount(players & ((1 << slot) - 1)) * commandBytes;
    }

    private int turnAt(int at) {
        return longtics() ? body[at + 3] << 8 | Byte.toUnsignedInt(body[at + 2]) : body[at + 2] << 8;
    }

    private int buttonsAt(int at) {
        return Byte.toUnsignedInt(body[at + commandBytes - 1]);
    }

    private void write(Command command, byte[] into, int at) {
        if (command.forward() == END_MARKER) {
            throw new IllegalArgumentException("A forward speed of -128 would end the demo");
        }
        if (!longtics() && command.turn() % Command.TURN_STEP != 0) {
            throw new IllegalArgumentException("A turn of " + command.turn() + "/65536 needs a demo with longtics");
        }
        into[at] = (byte) command.forward();
        into[at + 1] = (byte) command.strafe();
        into[at + 2] = (byte) command.turn(); // The low byte, which the next line overwrites without longtics.
        into[at + commandBytes - 2] = (byte) (command.turn() >> 8);
        into[at + commandBytes - 1] = (byte) command.buttons();
    }

    private static int commandBytes(DemoHeader header) {
        return header.longtics() ? 5 : 4;
    }
}
