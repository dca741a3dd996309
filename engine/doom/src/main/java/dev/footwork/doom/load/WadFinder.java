package dev.footwork.doom.load;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds game files by name where Doom's ports look for them. Case is ignored, as on the machines they come from. */
public final class WadFinder {
    private static final List<String> USUAL_FOLDERS =
            List.of("/usr/local/share/games/doom", "/usr/share/games/doom", "/usr/local/share/doom", "/usr/share/doom");
    private static final List<String> USUAL_HOME_FOLDERS = List.of(
            ".dsda-doom",
            ".local/share/dsda-doom",
            ".local/share/games/doom",
            "Library/Application Support/dsda-doom",
            "doom");

    private final List<String> folders = new ArrayList<>();

    /** Looks in {@code first}, then in the current folder, DOOMWADDIR, DOOMWADPATH and the usual places. */
    public WadFinder(List<Path> first, Map<String, String> environment) {
        first.forEach(folder -> folders.add(folder.toString()));
        folders.add("");
        folders.add(environment.getOrDefault("DOOMWADDIR", ""));
        folders.addAll(List.of(environment.getOrDefault("DOOMWADPATH", "").split(File.pathSeparator, -1)));
        USUAL_HOME_FOLDERS.forEach(folder -> folders.add(System.getProperty("user.home") + "/" + folder));
        folders.addAll(USUAL_FOLDERS);
    }

    /** The first file called {@code name}, or that with one of the endings. */
    public Optional<Path> find(String name, String... endings) {
        List<String> names = new ArrayList<>(List.of(name));
        Stream.of(endings).forEach(ending -> names.add(name + ending));
        return folders.stream()
                .distinct()
                .flatMap(folder -> names.stream().flatMap(wanted -> findIn(folder, wanted).stream()))
                .findFirst();
    }

    /** The last part of a path from any system. */
    static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    private static Optional<Path> findIn(String folder, String name) {
        try {
            Path exact = Path.of(folder).resolve(name);
            if (Files.isRegularFile(exact)) {
                return Optional.of(exact);
            }
            try (Stream<Path> files = Files.list(Path.of(folder))) {
                return files.filter(file -> String.valueOf(file.getFileName()).equalsIgnoreCase(name))
                        .filter(Files::isRegularFile)
                        .sorted()
                        .findFirst();
            }
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            return Optional.empty(); // Most of the usual places do not exist on any one machine.
        }
    }
}
