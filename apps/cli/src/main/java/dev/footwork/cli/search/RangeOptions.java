package dev.footwork.cli.search;

import dev.footwork.core.BadInputException;
import dev.footwork.tas.search.Choices;
import dev.footwork.tas.search.Problem;
import dev.footwork.tas.search.Ranges;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which inputs a search may try. */
final class RangeOptions {
    @Option(
            names = "--ranges",
            paramLabel = "R",
            description = "For each tic forward/strafe/turn and perhaps /buttons, with ; between tics and *N to repeat"
                    + " one: \"40:50/-2,0,2/-1:1*2;0/0/0/use\". Strafe is positive to the right, turn to the left.")
    private @Nullable String ranges;

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "Instead of --ranges: N tics, all alike. Default: 1, or what a goal by name needs.")
    private @Nullable Integer depth;

    @Option(names = "--forward", paramLabel = "A:B", description = "Their forward speeds. Default: -50:50.")
    private @Nullable String forward;

    @Option(names = "--strafe", paramLabel = "A:B", description = "Their strafes. Default: -50:50.")
    private @Nullable String strafe;

    @Option(names = "--turn", paramLabel = "A:B", description = "Their turns, in 1/256 of a circle. Default: all.")
    private @Nullable String turn;

    @Option(names = "--angle", paramLabel = "A:B", description = "Angles to face instead: 0 is east and 64 north.")
    private @Nullable String angle;

    @Option(
            names = "--buttons",
            paramLabel = "B",
            description = "Their buttons: use, fire, w1 to w8, joined by +. A ? tries with and without: fire?+use.")
    private @Nullable String buttons;

    @Option(
            names = "--around",
            paramLabel = "N",
            description = "Makes the defaults: the demo's own values, plus or minus N, with its buttons.")
    private @Nullable Integer around;

    @Option(names = "--after", paramLabel = "N", description = "Tests the goal after N more of the demo's own tics.")
    private int after;

    @Option(names = "--by-hand", description = "Only inputs that a person can give: no turn with a strafe above 40.")
    private boolean byHand;

    @Option(names = "--turbo", description = "Allows speeds above 50, which make a run invalid.")
    private boolean turbo;

    boolean allowsTurbo() {
        return turbo;
    }

    boolean fixesDepth() {
        return ranges != null || depth != null || after != 0;
    }

    /** The demo's own tics, for a manipulation. */
    List<Choices> kept(Ranges notation, IntSupplier usualDepth) {
        if (Stream.of(ranges, forward, strafe, turn, angle, buttons, around).anyMatch(Objects::nonNull)
                || after != 0
                || byHand) {
            throw new BadInputException("a manipulation", "picks its own changes; of the ranges it takes only --depth");
        }
        return notation.parse("--depth", "keep*" + (depth == null ? usualDepth.getAsInt() : depth));
    }

    /** The usual depth and buttons are those of the goal, for when the options name none. */
    List<Choices> read(Ranges notation, IntSupplier usualDepth, String usualButtons) {
        boolean hasParts =
                Stream.of(depth, forward, strafe, turn, angle, buttons, around).anyMatch(Objects::nonNull);
        if (ranges != null && hasParts) {
            throw new BadInputException(
                    "--ranges",
                    "says it all; leave out --depth, --forward, --strafe, --turn, --angle, --buttons and --around");
        }
        List<Choices> tics = new ArrayList<>(
                ranges != null
                        ? notation.parse("--ranges", ranges)
                        : notation.parse("the ranges", fromParts(notation, usualDepth, usualButtons)));
        if (byHand) {
            tics.replaceAll(Choices::byHand);
        }
        if (tics.stream().anyMatch(choices -> choices.allowedCount() == 0)) {
            throw new BadInputException(
                    "--by-hand", "leaves a tic with no command: allow a turn of 0, or a strafe up to 40");
        }
        if (after < 0 || after > Problem.MOST_TICS - tics.size()) {
            throw new BadInputException("--after", "must be from 0 to " + (Problem.MOST_TICS - tics.size()));
        }
        List<Choices> kept = notation.parse("--after", "keep*" + (tics.size() + after));
        tics.addAll(kept.subList(tics.size(), kept.size()));
        return tics;
    }

    private String fromParts(Ranges notation, IntSupplier usualDepth, String usualButtons) {
        if (turn != null && angle != null) {
            throw new BadInputException("--angle", "cannot go with --turn");
        }
        if (around != null && around < 0) {
            throw new BadInputException("--around", "must be 0 or more");
        }
        String speeds = around == null ? "-50:50" : "~" + around;
        String turns = angle != null ? "@" + angle : around == null ? notation.allTurns() : speeds;
        String pressed = buttons != null
                ? "/" + buttons
                : around != null ? "/keep" : usualButtons.isEmpty() ? "" : "/" + usualButtons;
        return Objects.requireNonNullElse(forward, speeds) + "/" + Objects.requireNonNullElse(strafe, speeds) + "/"
                + Objects.requireNonNullElse(turn, turns) + pressed + "*"
                + (depth != null ? depth : after != 0 ? 1 : usualDepth.getAsInt());
    }
}
