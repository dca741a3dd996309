package dev.footwork.cli.doom;

import dev.footwork.cli.doom.LevelResult.Count;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The table that dsda-doom's {@code -levelstat} writes, space for space. */
final class Levelstat {
    private final List<LevelResult> levels;
    private final List<String> rows;

    private Levelstat(List<LevelResult> levels) {
        this.levels = levels;
        rows = new ArrayList<>(Collections.nCopies(levels.size(), ""));
    }

    static List<String> lines(List<LevelResult> levels) {
        return new Levelstat(levels)
                .text(level -> level.map() + (level.secretExit() ? "s" : "") + " - ")
                .alignRight(level -> Units.time(level.tics()))
                .text(level -> " (")
                .alignRight(level ->
                        String.format(Locale.ROOT, "%d:%02d", level.totalSeconds() / 60, level.totalSeconds() % 60))
                .count(")  K: ", LevelResult::kills, "")
                .count("  I: ", LevelResult::items, "")
                .count("  S: ", LevelResult::secrets, " ")
                .rows;
    }

    private Levelstat count(String label, Function<LevelResult, Count> column, String gap) {
        return text(level -> label)
                .alignRight(column.andThen(count -> count.got() + "/"))
                .alignLeft(column.andThen(count -> count.of() + gap))
                .alignRight(column.andThen(Levelstat::shares));
    }

    private static String shares(Count count) {
        return count.byPlayer().size() < 2
                ? ""
                : count.byPlayer().stream().map(String::valueOf).collect(Collectors.joining("+", " (", ")"));
    }

    private Levelstat alignRight(Function<LevelResult, String> cell) {
        int width = widthOf(cell);
        return text(cell.andThen(text -> " ".repeat(width - text.length()) + text));
    }

    private Levelstat alignLeft(Function<LevelResult, String> cell) {
        int width = widthOf(cell);
        return text(cell.andThen(text -> text + " ".repeat(width - text.length())));
    }

    private int widthOf(Function<LevelResult, String> cell) {
        return levels.stream().map(cell).mapToInt(String::length).max().orElse(0);
    }

    private Levelstat text(Function<LevelResult, String> cell) {
        for (int row = 0; row < levels.size(); row++) {
            rows.set(row, rows.get(row) + cell.apply(levels.get(row)));
        }
        return this;
    }
}
