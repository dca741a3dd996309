package dev.footwork.tas.edit;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tics {@code first} to {@code last}, both included, counted from 1 as runners count them. It may be empty. */
public record TicRange(int first, int last) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9})\\s*(?:([-:\u2013]|\\.\\.)\\s*(\\d{1,9})?)?");

    public TicRange {
        if (first < 1) {
            throw new IllegalArgumentException("tics count from 1");
        }
        if (last < first - 1) {
            throw new IllegalArgumentException("the range " + first + "-" + last + " runs backwards");
        }
    }

    /**
     * Reads {@code 12}, {@code 12-20}, or {@code 12-} for all from 12 on.
     *
     * @param tics the length of the demo
     * @throws IllegalArgumentException with a message for the user
     */
    public static TicRange parse(String text, int tics) {
        Matcher form = FORM.matcher(text.strip());
        if (!form.matches()) {
            throw new IllegalArgumentException("\"" + text + "\" is not a range of tics such as 12, 12-20 or 12-");
        }
        int first = Integer.parseInt(form.group(1));
        if (form.group(3) != null) {
            int last = Integer.parseInt(form.group(3));
            if (last < first) {
                throw new IllegalArgumentException("the range " + text.strip() + " runs backwards");
            }
            return new TicRange(first, last);
        }
        return new TicRange(first, form.group(2) == null ? first : Math.max(tics, first - 1));
    }

    /** The empty range between tic {@code tic} and the next. */
    public static TicRange after(int tic) {
        return new TicRange(tic + 1, tic);
    }

    public int length() {
        return last - first + 1;
    }

    public boolean contains(int tic) {
        return tic >= first && tic <= last;
    }

    /** Returns this range, if a demo of {@code tics} holds it. */
    public TicRange within(int tics) {
        if (last > tics) {
            throw new IllegalArgumentException("there is no tic " + last + ": the demo has " + tics);
        }
        return this;
    }

    @Override
    public String toString() {
        return first == last ? String.valueOf(first) : first + "-" + last;
    }
}
