package dev.footwork.testkit;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Measures what code allocates, to keep the promise that a step allocates nothing. */
public final class Allocation {
    private static final int RUNS = 3;

    private Allocation() {}

    /**
     * The fewest bytes that one of a few runs of {@code work} allocates. A first run loads classes, and the JVM itself
     * allocates on this thread when it hands a method to the compiler, so one run alone proves nothing.
     */
    public static long bytesOf(Runnable work) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        work.run();
        long fewest = Long.MAX_VALUE;
        for (int run = 0; run < RUNS && fewest > 0; run++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            work.run();
            fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return fewest;
    }
}
