package dev.footwork.doom.load;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.demo.Footer;
import dev.footwork.doom.wad.Lump;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a footer's command line asks of whoever plays the demo. */
public final class FooterHints {
    private static final List<String> OTHER_RULES = List.of("-coop_spawns", "-chain_episodes", "-emulate", "-spechit");
    /** Each port's own art, which it loads by itself. */
    private static final Set<String> PORT_FILES = Set.of("dsda-doom", "prboom-plus", "prboom", "woof");

    private final String source;
    private final Footer footer;

    public FooterHints(String source, Footer footer) {
        this.source = source;
        this.footer = footer;
    }

    /** Refuses options that change the run in a way that footwork does not follow. */
    public void checkRules() {
        for (String option : OTHER_RULES) {
            if (footer.has(option)) {
                throw unsupported(option);
            }
        }
        String settings = String.join(" ", footer.values("-set")).replaceAll("\\s*=\\s*", "=");
        for (String setting : settings.toLowerCase(Locale.ROOT).split(" ", -1)) {
            if (setting.matches("overrun_(spechit|reject|intercept|playeringame)_emulate=0")
                    || setting.matches("overrun_(donut|missedbackside)_emulate=1")) {
                throw unsupported("-set " + setting);
            }
        }
    }

    public Optional<String> iwad() {
        return names("-iwad").findFirst();
    }

    /** Those of the footer's PWADs and patches that can be found. Many footers also list files that do not matter. */
    public List<Path> findFiles(WadFinder finder) {
        List<Path> found = new ArrayList<>();
        Stream.concat(names("-file"), names("-deh"))
                .flatMap(name -> finder.find(name, ".wad", ".deh").or(() -> finder.find(stem(name) + ".zip")).stream())
                .distinct()
                .forEach(found::add);
        return found;
    }

    public void warnOfMissing(List<Lump> loaded, List<Path> paths, Consumer<String> warnings) {
        Set<String> stems = Stream.concat(
                        loaded.stream().map(Lump::name), paths.stream().map(path -> String.valueOf(path.getFileName())))
                .map(FooterHints::stem)
                .collect(Collectors.toSet());
        List<String> missing = Stream.of("-iwad", "-file", "-deh")
                .flatMap(this::names)
                .filter(name -> !stems.contains(stem(name)))
                .toList();
        if (!missing.isEmpty()) {
            warnings.accept(source + ": was recorded with " + String.join(", ", missing)
                    + ", which is not loaded; the run may differ");
        }
    }

    private Stream<String> names(String option) {
        return footer.values(option).stream()
                .map(WadFinder::fileName)
                .filter(name -> !name.isBlank() && !PORT_FILES.contains(stem(name)));
    }

    private static String stem(String name) {
        return name.replaceFirst("\\.\\w{3}$", "").toLowerCase(Locale.ROOT);
    }

    private BadInputException unsupported(String option) {
        return new BadInputException(source, "footer", option + " changes the rules, and is not supported");
    }
}
