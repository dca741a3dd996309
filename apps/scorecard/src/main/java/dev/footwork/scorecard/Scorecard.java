package dev.footwork.scorecard;

import dev.footwork.core.BadInputException;
import dev.footwork.core.text.Printable;
import dev.footwork.scorecard.floors.FloorsCommand;
import dev.footwork.scorecard.quake.QuakeCommand;
import dev.footwork.scorecard.space.PitfallsCommand;
import dev.footwork.scorecard.space.YardCommand;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. With no argument it runs every part that needs no outside files. */
@Command(
        name = "footwork scorecard",
        description =
                "Scores and times footwork's controllers beside their peers. With no command: pitfalls, yard, floors.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        usageHelpWidth = 110,
        subcommands = {PitfallsCommand.class, YardCommand.class, FloorsCommand.class, QuakeCommand.class},
        footer = {"%nExample:", "  footwork scorecard yard --engines footwork,jolt"})
public final class Scorecard {
    private static final int BAD_INPUT = 2;

    private Scorecard() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT);
        var out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        var err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        int status = 0;
        if (args.length > 0) {
            status = run(out, err, args);
        } else {
            for (String part : List.of("pitfalls", "yard", "floors")) {
                status = Math.max(status, run(out, err, part));
                out.println();
            }
        }
        System.exit(status);
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Scorecard())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((fault, unused) -> refuse(err, fault))
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    if (fault instanceof BadInputException) {
                        return refuse(err, fault);
                    }
                    throw fault;
                })
                .execute(args);
    }

    private static int refuse(PrintWriter err, Exception fault) {
        err.println("footwork: " + Printable.of(String.valueOf(fault.getMessage())));
        return BAD_INPUT;
    }
}
