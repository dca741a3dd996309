package dev.footwork.cli;

import com.google.gson.Gson;
import dev.footwork.testkit.VirtualScreen;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs many command lines in one JVM that has flags of its own. */
final class Batch {
    private Batch() {}

    /** Each command's words are parted by spaces. */
    static List<Invocation> run(Path folder, List<String> flags, List<String> commands) throws IOException {
        ProcessBuilder java = VirtualScreen.java(Batch.class, commands.toArray(String[]::new));
        java.command().addAll(1, flags);
        Process process = java.directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return List.of(new Gson().fromJson(process.inputReader(StandardCharsets.UTF_8), Invocation[].class));
    }

    public static void main(String[] commands) throws IOException {
        List<Invocation> results = Stream.of(commands)
                .map(command -> Invocation.footwork((Object[]) command.split(" ", -1)))
                .toList();
        System.out.write(new Gson().toJson(results).getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }
}
