package dev.footwork.tas.scan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A stretch of one axis, in raw 16.16. */
record Span(int from, int to) {
    /** The same stretches in rising order, with those that touch joined. */
    static List<Span> merged(List<Span> spans) {
        var merged = new ArrayList<Span>();
        for (Span span :
                spans.stream().sorted(Comparator.comparingInt(Span::from)).toList()) {
            int last = merged.size() - 1;
            if (last >= 0 && span.from() <= merged.get(last).to()) {
                Span earlier = merged.get(last);
                merged.set(last, new Span(earlier.from(), Math.max(earlier.to(), span.to())));
            } else {
                merged.add(span);
            }
        }
        return merged;
    }
}
