package dev.footwork.tas.search;

import dev.footwork.core.BadInputException;
import dev.footwork.doom.space.Fixed;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads goals, such as {@code y==0,x>240,noact:12}. docs/doom-search.md has the notation. */
public final class GoalText {
    private static final Pattern COMPARISON = Pattern.compile("([^<>=!]+)(<=|>=|==|!=|=|<|>)([^<>=!]+)");
    private static final Pattern EVENT = Pattern.compile("(act|noact|skip|got):?(\\d{1,9})");
    private static final Pattern POSSESSION = Pattern.compile("(have|lack):?([a-z]+)");
    private static final Pattern OBJECTIVE = Pattern.compile("(max|min):(.+)|(.+)(max|min)|(.+)acap(.+)");
    private static final Pattern FIELD = Pattern.compile("(thing|sector|line):(\\d{1,9})\\.([a-z]+)");
    private static final Pattern POINT = Pattern.compile("to:([^:]+):([^:]+)");
    private static final Pattern NUMBER =
            Pattern.compile("([-+]?(?:\\d{1,12}\\.?\\d{0,20}|\\.\\d{1,20}))(?:([-+]\\d{1,12})?/([1-9]\\d{0,11}))?");
    private static final BigDecimal UNIT = BigDecimal.valueOf(Fixed.UNIT);
    /** Half the last of six decimals, in raw units: a number copied from a report means the value that it stood for. */
    private static final BigDecimal PRINTED = new BigDecimal("0.0000005").multiply(UNIT);

    private final Measures measures;
    private final boolean raw;

    /** A reader for one start. If {@code raw}, lengths are written as raw 16.16 rather than in map units. */
    public GoalText(Start start, boolean raw) {
        measures = new Measures(start);
        this.raw = raw;
    }

    /**
     * Adds conditions, with commas between them, to a goal. A lone dash adds none.
     *
     * @param source what to call the text in a message, such as {@code --goal}
     */
    public Goal addTo(Goal goal, String source, String text) {
        Goal grown = goal;
        for (String written : text.split(",", -1)) {
            String part = Ranges.plain(written);
            Goal before = grown;
            if (!part.equals("-")) {
                grown = reading(source, written, () -> add(before, part));
            }
        }
        return grown;
    }

    public Measure measure(String source, String text) {
        return reading(source, text, () -> measure(Ranges.plain(text)));
    }

    /** Reads {@code x=100}. */
    public Objective closest(String source, String text) {
        return reading(source, text, () -> {
            String[] sides = Ranges.plain(text).split("==?", -1);
            if (sides.length != 2) {
                throw new IllegalArgumentException("give a value and its target, as in x=240");
            }
            return closestTo(sides[0], sides[1]);
        });
    }

    /** Reads a length, as a raw value. */
    public int length(String source, String text) {
        return reading(source, text, () -> coordinate(Ranges.plain(text)));
    }

    private static <T> T reading(String source, String text, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (IllegalArgumentException fault) {
            throw new BadInputException(source, "\"" + text.strip() + "\"", String.valueOf(fault.getMessage()));
        }
    }

    private Goal add(Goal goal, String text) {
        Matcher comparison = COMPARISON.matcher(text);
        if (comparison.matches()) {
            return goal.and(
                    List.of(compare(text, measure(comparison.group(1)), comparison.group(2), comparison.group(3))));
        }
        Matcher wish = OBJECTIVE.matcher(text);
        if (!wish.matches()) {
            return goal.and(List.of(event(text)));
        }
        if (goal.hasObjective()) {
            throw new IllegalArgumentException("a search has one objective, and this is a second");
        }
        if (wish.group(5) != null) {
            return goal.preferring(closestTo(wish.group(5), wish.group(6)));
        }
        boolean isPrefix = wish.group(1) != null;
        Measure measure = measure(wish.group(isPrefix ? 2 : 3));
        return goal.preferring(
                wish.group(isPrefix ? 1 : 4).equals("max") ? Objective.most(measure) : Objective.least(measure));
    }

    private Objective closestTo(String name, String target) {
        Measure measure = measure(name);
        return Objective.closest(measure, rounded(number(target, measure), RoundingMode.HALF_EVEN));
    }

    private Condition event(String text) {
        Matcher event = EVENT.matcher(text);
        Matcher possession = POSSESSION.matcher(text);
        Measure measure;
        if (event.matches()) {
            int index = Integer.parseInt(event.group(2));
            measure = event.group(1).equals("got") ? measures.collected(text, index) : measures.setOff(text, index);
        } else if (possession.matches()) {
            measure = measures.owns(text, possession.group(2));
        } else if (text.equals("exit") || text.equals("used")) {
            measure = text.equals("exit") ? measures.exited(text) : measures.used(text);
        } else {
            throw new IllegalArgumentException("a condition is a comparison such as x>240, or act:LINE, noact:LINE,"
                    + " got:THING, have:ITEM, lack:ITEM, used or exit");
        }
        int wanted = text.startsWith("noact") || text.startsWith("skip") || text.startsWith("lack") ? 0 : 1;
        return Condition.between(text, measure, wanted, wanted);
    }

    private Condition compare(String text, Measure measure, String operator, String value) {
        int dots = value.indexOf("..");
        if (dots >= 0 && !operator.contains("<") && !operator.contains(">")) {
            long least = rounded(number(value.substring(0, dots), measure), RoundingMode.CEILING);
            long most = rounded(number(value.substring(dots + 2), measure), RoundingMode.FLOOR);
            if (least > most) {
                throw new IllegalArgumentException("no value lies in that range");
            }
            return new Condition(text, measure, least, most, operator.equals("!="));
        }
        BigDecimal number = number(value, measure);
        long below = rounded(number, RoundingMode.FLOOR);
        long above = rounded(number, RoundingMode.CEILING);
        return switch (operator) {
            case "<" -> Condition.atMost(text, measure, above - 1);
            case "<=" -> Condition.atMost(text, measure, below);
            case ">" -> Condition.atLeast(text, measure, below + 1);
            case ">=" -> Condition.atLeast(text, measure, above);
            default -> {
                if (below != above) {
                    throw new IllegalArgumentException(
                            measure.name() + " is never exactly that; the nearest values are " + shown(measure, below)
                                    + " and " + shown(measure, above));
                }
                yield new Condition(text, measure, below, below, operator.equals("!="));
            }
        };
    }

    private String shown(Measure measure, long value) {
        return raw ? Long.toString(value) : measure.format(value);
    }

    private Measure measure(String name) {
        Matcher point = POINT.matcher(name);
        if (point.matches()) {
            return measures.distanceTo(name, coordinate(point.group(1)), coordinate(point.group(2)));
        }
        Matcher field = FIELD.matcher(name);
        if (!field.matches()) {
            return measures.named(name);
        }
        int index = Integer.parseInt(field.group(2));
        if (!field.group(1).equals("line")) {
            return field.group(1).equals("thing")
                    ? measures.ofThing(name, index, field.group(3))
                    : measures.ofSector(name, index, field.group(3));
        }
        if (!field.group(3).equals("distance")) {
            throw new IllegalArgumentException("a line has distance, but no " + field.group(3));
        }
        return measures.distanceToLine(name, index);
    }

    private int coordinate(String text) {
        long value = rounded(number(text, Measure.X), RoundingMode.HALF_EVEN);
        if (value != (int) value) {
            throw new IllegalArgumentException(text + " is outside every map");
        }
        return (int) value;
    }

    /** A decimal, a fraction such as {@code 1/65536}, or both: {@code 240+13/65536}. In the measure's raw units. */
    private BigDecimal number(String text, Measure measure) {
        boolean isWeapon = measure.name().equals("weapon");
        if (isWeapon && Measures.weaponNumber(text) >= 0) {
            return BigDecimal.valueOf(Measures.weaponNumber(text));
        }
        Matcher matcher = NUMBER.matcher(text);
        if (!matcher.matches()) {
            String wanted =
                    isWeapon ? "a weapon such as pistol, ssg or 8" : "a number such as 240, -0.5 or 16+13/65536";
            throw new IllegalArgumentException("\"" + text + "\" is not " + wanted);
        }
        boolean inUnits = measure.isLength() && !raw;
        BigDecimal scale = inUnits ? UNIT : BigDecimal.ONE;
        BigDecimal value = new BigDecimal(matcher.group(1)).multiply(scale);
        if (matcher.group(3) != null) {
            BigDecimal above = matcher.group(2) == null ? value : new BigDecimal(matcher.group(2)).multiply(scale);
            BigDecimal fraction = above.divide(new BigDecimal(matcher.group(3)), 30, RoundingMode.HALF_EVEN);
            value = matcher.group(2) == null ? fraction : value.add(fraction);
        }
        if (value.abs().compareTo(BigDecimal.valueOf(1L << 34)) > 0) {
            throw new IllegalArgumentException(
                    text + " is beyond every " + measure.name() + (inUnits ? "; for raw 16.16 add --raw" : ""));
        }
        BigDecimal nearest = value.setScale(0, RoundingMode.HALF_EVEN);
        return inUnits && nearest.subtract(value).abs().compareTo(PRINTED) <= 0 ? nearest : value;
    }

    private static long rounded(BigDecimal value, RoundingMode mode) {
        return value.setScale(0, mode).longValueExact();
    }
}
