package dev.footwork.cli;

import dev.footwork.cli.doom.InfoCommand;
import dev.footwork.core.BadInputException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point: picks the subcommand and turns bad input into one line and an exit status. */
@Command(
        name = "footwork",
        description = "Replays, explains and searches character movement, exactly.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Footwork.Version.class,
        usageHelpWidth = 110,
        footer = {"%nExample:", "  footwork tour"})
public final class Footwork {
    /** The command did what was asked. */
    public static final int DONE = 0;
    /** A search found nothing, or a comparison differs. */
    public static final int NEGATIVE = 1;
    /** A file or an argument cannot be used. */
    public static final int BAD_INPUT = 2;

    Footwork() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        // No option has these types, and picocli would load them all.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        var stream = new StandardOutput();
        var out = new PrintWriter(stream, false, StandardCharsets.UTF_8);
        var err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        int status = run(out, err, args);
        System.exit(stream.loss()
                .map(cause -> refuse(err, "standard output: cannot be written: " + cause))
                .orElse(status));
    }

    /** Runs one command line and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        if (args.length == 2 && args[0].equals("info") && !args[1].startsWith("-")) {
            // Scripts run this on many files, and starting the parser would take longer than the command.
            return guarded(out, err, () -> InfoCommand.describe(args[1], out, err));
        }
        var commandLine = new CommandLine(new Footwork());
        Subcommands.addTo(commandLine, args.length == 0 ? "" : args[0]);
        return execute(commandLine, out, err, args);
    }

    /** Runs a command that is built apart from this one, such as the playground, as if it were a subcommand. */
    public static int runAsSubcommand(String name, Object command, PrintWriter out, PrintWriter err, String... args) {
        var commandLine = new CommandLine(new Footwork()).addSubcommand(name, command);
        return execute(
                commandLine,
                out,
                err,
                Stream.concat(Stream.of(name), Stream.of(args)).toArray(String[]::new));
    }

    private static int execute(CommandLine commandLine, PrintWriter out, PrintWriter err, String... args) {
        if (!Boolean.getBoolean("footwork.terminal")) { // On Windows, picocli would colour a pipe whenever TERM is set.
            commandLine.setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
        }
        commandLine
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionStrategy(parsed -> checkAndRun(parsed, err))
                .setParameterExceptionHandler((fault, unused) -> refuse(err, Misuse.describe(fault)))
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    if (fault instanceof BadInputException) {
                        return refuse(err, String.valueOf(fault.getMessage()));
                    }
                    throw fault;
                });
        return guarded(out, err, () -> commandLine.execute(args.length == 0 ? new String[] {"--help"} : args));
    }

    private static int guarded(PrintWriter out, PrintWriter err, IntSupplier command) {
        try {
            return command.getAsInt();
        } catch (BadInputException fault) {
            return refuse(err, String.valueOf(fault.getMessage()));
        } catch (OutOfMemoryError exhausted) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            return refuse(
                    err, "out of memory in a heap of " + megabytes + " MB; allow more, as with FOOTWORK_OPTS=-Xmx4g");
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int checkAndRun(ParseResult parsed, PrintWriter err) {
        try {
            OutputOptions.requireDistinct(parsed);
        } catch (BadInputException fault) {
            return refuse(err, String.valueOf(fault.getMessage()));
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static int refuse(PrintWriter err, String message) {
        err.println("footwork: " + message);
        return BAD_INPUT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"footwork " + Footwork.class.getPackage().getImplementationVersion()};
        }
    }
}
