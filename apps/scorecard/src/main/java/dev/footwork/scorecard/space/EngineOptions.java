package dev.footwork.scorecard.space;

import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Option;

/** Which engines take part. */
final class EngineOptions {
    @Option(
            names = "--engines",
            split = ",",
            paramLabel = "NAME",
            description = "Any of footwork, jolt and bullet. Default: all.")
    private List<Engine> engines = List.of(Engine.values());

    List<Engine> chosen(PrintWriter err) {
        if (Natives.fitThisMachine() || engines.equals(List.of(Engine.FOOTWORK))) {
            return engines.stream().distinct().sorted().toList();
        }
        err.println("footwork: the peers are left out, since their libraries here are for Linux on x86-64");
        return List.of(Engine.FOOTWORK);
    }
}
