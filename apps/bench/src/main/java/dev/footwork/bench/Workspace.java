package dev.footwork.bench;

import dev.footwork.core.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A throw-away home for the peer and its helpers. Closing it, or Ctrl-C, ends them and deletes it. */
final class Workspace implements AutoCloseable {
    private final Path home = Files.createTempDirectory("footwork-bench");
    private final List<Process> started = new CopyOnWriteArrayList<>();
    private final Thread onInterrupt = new Thread(this::clear);

    Workspace() throws IOException {
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    /** The path of an installed program. Debian keeps games in a folder that not every PATH has. */
    static String program(String name) {
        String folders = System.getenv("PATH") + File.pathSeparator + "/usr/games";
        return Arrays.stream(folders.split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, name).toAbsolutePath())
                .filter(Files::isExecutable)
                .map(Path::toString)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        name, "not installed (Debian: sudo apt-get install dsda-doom freedoom xvfb xdotool)"));
    }

    /** The start of a dsda-doom command line. Its output is line-buffered, so that it can be followed. */
    static List<String> dsdaDoom(Path iwad, List<Path> pwads, String arguments) {
        var command = new ArrayList<>(List.of("stdbuf", "-oL", program("dsda-doom"), "-iwad", iwad.toString()));
        if (!pwads.isEmpty()) {
            command.add("-file");
            pwads.forEach(pwad -> command.add(pwad.toString()));
        }
        command.addAll(List.of(("-nosound -nomusic -noautoload -no_message_box " + arguments).split(" ", -1)));
        return command;
    }

    Path file(String name) {
        return home.resolve(name);
    }

    /** Starts a program with none of the user's settings. All that it prints goes to the file {@code log}. */
    Process start(List<String> command, Map<String, String> environment, String log) throws IOException {
        var builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(file(log).toFile());
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment().put("HOME", home.toString());
        builder.environment().put("SDL_AUDIODRIVER", "dummy");
        builder.environment().putAll(environment);
        Process process = builder.start();
        started.add(0, process);
        return process;
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
        clear();
    }

    private void clear() {
        for (Process process : started) {
            process.destroy(); // Gently first, so that Xvfb removes its lock and socket.
            process.onExit().completeOnTimeout(process, 3, TimeUnit.SECONDS).join();
            process.destroyForcibly();
        }
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            System.err.println("footwork: could not delete " + home);
        }
    }
}
