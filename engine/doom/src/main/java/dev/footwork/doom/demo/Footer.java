package dev.footwork.doom.demo;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.text.CommandLine;
import dev.footwork.doom.wad.Lump;
import dev.footwork.doom.wad.Wad;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What follows a demo's end marker: the port that recorded it and its command line, if it says. */
public final class Footer {
    private static final String OUR_PORT = "footwork";
    private static final int MOST_TEXT_BYTES = 1 << 16;

    private enum Form {
        /** Nothing, or bytes that mean nothing to us. */
        UNKNOWN,
        WAD,
        /** Two lines, as early Woof wrote. */
        TEXT
    }

    private final Form form;
    private final byte[] bytes;
    private final String port;
    /** One char a byte, since its encoding is that of the recording machine. */
    private final String commandLine;

    private Footer(Form form, byte[] bytes, String port, String commandLine) {
        this.form = form;
        this.bytes = bytes;
        this.port = port;
        this.commandLine = commandLine;
    }

    static Footer read(String source, byte[] bytes, Consumer<String> warnings) {
        String text = latin(bytes);
        int wadStart = text.indexOf("PWAD");
        if (wadStart >= 0) {
            try {
                Wad wad = Wad.read(Lump.of("footer", Arrays.copyOfRange(bytes, wadStart, bytes.length)));
                return new Footer(Form.WAD, bytes, textOf(wad, "PORTNAME"), textOf(wad, "CMDLINE"));
            } catch (BadInputException e) {
                warnings.accept(source + ": its footer is broken, and is ignored");
            }
        } else if (bytes.length <= MOST_TEXT_BYTES) {
            List<String> lines = text.strip().lines().toList();
            if (lines.size() == 2 && lines.get(1).startsWith("-")) {
                return new Footer(Form.TEXT, bytes, lines.get(0), lines.get(1));
            }
        }
        return new Footer(Form.UNKNOWN, bytes, "", "");
    }

    /** A footer of ours with this command line, or none if that is empty. */
    static Footer of(List<String> arguments) {
        if (arguments.isEmpty()) {
            return new Footer(Form.UNKNOWN, new byte[0], "", "");
        }
        return inWad(latin((CommandLine.join(arguments) + " ").getBytes(StandardCharsets.UTF_8)));
    }

    /** Whether nothing at all follows the end marker. */
    public boolean isEmpty() {
        return bytes.length == 0;
    }

    /** The recording port and its version, such as {@code dsda-doom 0.25.6}. */
    public Optional<String> port() {
        return port.isBlank() ? Optional.empty() : Optional.of(utf8(port).strip());
    }

    /** The recording's command line, split into arguments. Empty if the footer has none. */
    public List<String> arguments() {
        return CommandLine.split(utf8(commandLine));
    }

    /** Whether the command line has an option such as {@code -solo-net}. */
    public boolean has(String option) {
        return arguments().stream().anyMatch(option::equalsIgnoreCase);
    }

    /** The arguments between each use of an option such as {@code -file} and the next option. */
    public List<String> values(String option) {
        List<String> values = new ArrayList<>();
        boolean inside = false;
        for (String argument : arguments()) {
            if (isOption(argument)) {
                inside = argument.equalsIgnoreCase(option);
            } else if (inside) {
                values.add(argument);
            }
        }
        return values;
    }

    /** The arguments without one option and its values. */
    List<String> argumentsWithout(String option) {
        List<String> kept = new ArrayList<>();
        boolean inside = false;
        for (String argument : arguments()) {
            inside = isOption(argument) ? argument.equalsIgnoreCase(option) : inside;
            if (!inside) {
                kept.add(argument);
            }
        }
        return kept;
    }

    /** The footer for changed tics: the same command line, our name, and no signature, which would no longer hold. */
    Footer edited() {
        if (form == Form.TEXT) {
            // It stays text, which dsda-doom ignores: as a WAD it could make the demo play differently there.
            return new Footer(form, bytesOf("\n" + OUR_PORT + "\n" + commandLine + "\n"), OUR_PORT, commandLine);
        }
        return form == Form.WAD ? inWad(commandLine) : this;
    }

    byte[] toBytes() {
        return bytes.clone();
    }

    private static Footer inWad(String commandLine) {
        List<Lump> lumps = List.of(Lump.of("PORTNAME", bytesOf(OUR_PORT)), Lump.of("CMDLINE", bytesOf(commandLine)));
        return new Footer(Form.WAD, Wad.write(lumps), OUR_PORT, commandLine);
    }

    private static boolean isOption(String argument) {
        return argument.toLowerCase(Locale.ROOT).matches("-[a-z][\\w-]*");
    }

    private static String textOf(Wad wad, String name) {
        return wad.lumps().stream()
                .filter(lump -> lump.name().equals(name) && lump.size() <= MOST_TEXT_BYTES)
                .limit(1)
                .map(lump -> latin(lump.bytes()).replace("\0", ""))
                .collect(Collectors.joining());
    }

    private static String latin(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static byte[] bytesOf(String latin) {
        return latin.getBytes(StandardCharsets.ISO_8859_1);
    }

    private static String utf8(String latin) {
        return new String(bytesOf(latin), StandardCharsets.UTF_8);
    }
}
