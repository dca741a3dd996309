package dev.footwork.doom.text;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.Command;
import dev.footwork.doom.GameSetup;
import dev.footwork.doom.TicInput;
import dev.footwork.doom.demo.Demo;
import dev.footwork.doom.load.RunChecks;
import dev.footwork.doom.wad.Lump;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A demo as text, one tic to a line in {@link Notation}, or as a JaffarPlus solution. {@code x12} before a command
 * repeats it, {@code |} separates players and {@code #} starts a comment. Comments at the top can give the header and the
 * footer; without them the run starts on the first map at skill 4.
 */
public final class InputList {
    private static final int DEMO_HEADER_BYTES = 13;
    private static final int VERSION = 1;
    private static final int MOST_BYTES = 16 << 20;
    private static final int MOST_LINE_LENGTH = 1 << 16;
    private static final int MOST_KNOWN_LINES = 1 << 16;
    private static final int MOST_TITLE_LINES = 3;
    private static final Pattern PROSE = Pattern.compile("[\"\\s]*\\p{L}{3}");
    private static final Pattern COMMENT = Pattern.compile("#|//|```");
    private static final Pattern DIRECTIVE = Pattern.compile("#\\s*(footwork inputs|start|footer):(.*)");
    private static final Pattern REPEAT = Pattern.compile("(?i)x\\s*(\\d+)\\s(.*)|(.*\\s)[x*]\\s?(\\d+)");
    /** What spreadsheets and web pages put around and between words. */
    private static final Pattern FILLER = Pattern.compile("[\",;\\h\\u200B]+");

    private final List<List<Command>> tics = new ArrayList<>();
    private final JaffarSolution jaffar;
    /** Long lists repeat their lines, which then cost neither parsing nor memory. */
    private final Map<String, List<Command>> known = new HashMap<>();

    private Demo empty = Demo.of(GameSetup.of(1, 1), List.of()).withFooter(List.of());
    private boolean ours;

    private InputList(String text) {
        jaffar = new JaffarSolution(text);
    }

    /** Whether a file is text. A demo never is: its header holds small numbers. */
    public static boolean isText(Lump file) {
        if (file.startsWith("\u00FF\u00FE") || file.startsWith("\u00FE\u00FF")) {
            return true;
        }
        byte[] start = file.firstBytes(DEMO_HEADER_BYTES);
        return start.length > 0 && IntStream.range(0, start.length).noneMatch(at -> start[at] >= 0 && start[at] < '\t');
    }

    /**
     * Reads a list.
     *
     * @throws BadInputException at the first line that is not a tic
     */
    public static Demo read(Lump file, Consumer<String> warnings) {
        if (file.size() > MOST_BYTES) {
            throw new BadInputException(file.source(), "holds more than the limit of 16 MiB for a list of inputs");
        }
        String text = file.text().stripTrailing();
        var list = new InputList(text);
        List<BadInputException> titles = new ArrayList<>();
        int firstBlank = 0;
        int number = 1;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); number++) {
            String line = lines.next().strip();
            firstBlank = firstBlank == 0 && line.isEmpty() && !list.tics.isEmpty() ? number : firstBlank;
            try {
                list.add(line);
            } catch (IllegalArgumentException e) {
                var fault = new BadInputException(file.source(), "line " + number, String.valueOf(e.getMessage()));
                if (!list.tics.isEmpty() || titles.size() == MOST_TITLE_LINES || !isProse(line)) {
                    throw list.tics.isEmpty() && isProse(line) ? titles.get(0) : fault;
                }
                titles.add(fault);
            }
        }
        if (!titles.isEmpty() && list.tics.isEmpty()) {
            throw titles.get(0);
        }
        titles.forEach(title -> warnings.accept(title.getMessage() + ", so the line is taken for a title"));
        // In dsda-doom's display a blank line is a tic with no input, so a list that never says WT may mean that.
        if (firstBlank > 0 && !list.ours && !list.tics.contains(List.of(Command.WAIT))) {
            warnings.accept(
                    file.source() + ", line " + firstBlank + ": blank lines are skipped; write WT for an empty tic");
        }
        Demo demo = list.toDemo();
        RunChecks.warnOfTurbo(file.source(), demo, warnings);
        return demo;
    }

    /** The text that {@link #read} turns back into the same run. */
    public static String write(Demo demo) {
        var text = new StringBuilder("# footwork inputs: " + VERSION + "\n# start: " + StartLine.format(demo) + "\n");
        if (!demo.footer().arguments().isEmpty()) {
            text.append("# footer: ")
                    .append(CommandLine.join(demo.footer().arguments()))
                    .append('\n');
        }
        for (int index = 0; index < demo.tics(); index++) {
            text.append(line(demo, index)).append('\n');
        }
        return text.toString();
    }

    /** The commands of all players at one index. */
    public static String line(Demo demo, int index) {
        return IntStream.range(0, TicInput.SLOTS)
                .filter(demo::hasPlayer)
                .mapToObj(slot -> Notation.format(demo.command(index, slot), demo.longtics()))
                .collect(Collectors.joining(" | "));
    }

    /** No input begins with three letters, so a mistyped first tic is not taken for a title. */
    private static boolean isProse(String line) {
        return PROSE.matcher(line).lookingAt();
    }

    private void add(String line) {
        List<Command> same = known.get(line);
        int before = tics.size();
        if (same != null) {
            addTics(same, 1);
        } else if (!line.isEmpty()) {
            addNew(line);
            if (tics.size() == before + 1 && known.size() < MOST_KNOWN_LINES) {
                known.put(line, tics.get(before));
            }
        }
    }

    private void addNew(String line) {
        if (line.length() > MOST_LINE_LENGTH) {
            throw new IllegalArgumentException("is longer than the limit of " + MOST_LINE_LENGTH + " characters");
        }
        Matcher directive = DIRECTIVE.matcher(line);
        if (directive.matches() && tics.isEmpty()) {
            obey(directive.group(1), directive.group(2).strip());
            return;
        }
        String code = COMMENT.split(line, 2)[0].strip();
        if (JaffarSolution.isLine(code)) {
            addTics(jaffar.parse(code), 1);
            return;
        }
        code = FILLER.matcher(code).replaceAll(" ").strip();
        Matcher repeat = REPEAT.matcher(code);
        if (repeat.matches()) {
            boolean before = repeat.group(1) != null;
            addTics(parse(repeat.group(before ? 2 : 3)), Notation.count(repeat.group(before ? 1 : 4)));
        } else if (!code.replace('|', ' ').isBlank()) {
            addTics(parse(code), 1);
        }
    }

    private void obey(String directive, String value) {
        if (directive.equals("footwork inputs")) {
            if (!value.equals(String.valueOf(VERSION))) {
                throw new IllegalArgumentException("version " + value + " needs a newer footwork");
            }
            ours = true;
        } else if (ours) {
            empty = directive.equals("start")
                    ? StartLine.apply(value, empty)
                    : empty.withFooter(CommandLine.split(value));
        }
    }

    private List<Command> parse(String players) {
        return Arrays.stream(players.split("\\|", -1))
                .map(player -> Notation.parse(player, empty.longtics()))
                .toList();
    }

    private void addTics(List<Command> commands, int count) {
        if (tics.isEmpty() && !ours && commands.size() <= TicInput.SLOTS) {
            empty = StartLine.set(empty, "players", "1+2+3+4".substring(0, 2 * commands.size() - 1));
        }
        int players = Integer.bitCount(empty.setup(2).players());
        if (commands.size() != players) {
            throw new IllegalArgumentException("has commands for " + commands.size() + " players, not for " + players);
        }
        if ((long) tics.size() + count > Demo.MOST_TICS) {
            throw new IllegalArgumentException("passes the limit of " + Demo.MOST_TICS + " tics (24 hours)");
        }
        tics.addAll(Collections.nCopies(count, commands));
    }

    private Demo toDemo() {
        Demo demo = empty;
        int[] slots =
                IntStream.range(0, TicInput.SLOTS).filter(empty::hasPlayer).toArray();
        for (int column = 0; column < slots.length; column++) {
            int wanted = column;
            demo = demo.withCommands(
                    0, slots[column], tics.stream().map(tic -> tic.get(wanted)).toList());
        }
        return demo;
    }
}
