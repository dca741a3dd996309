package dev.footwork.cli.search;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/** The CPU time of the whole process, the JIT compiler's included, from its making. */
final class CpuClock {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final long processStart = processNanos();
    private final long threadStart = threads.getCurrentThreadCpuTime();

    /** The process's clock moves in steps of 10 ms, so this thread's own, which is exact, is a floor under it. */
    double seconds() {
        return Math.max(processNanos() - processStart, threads.getCurrentThreadCpuTime() - threadStart) / 1e9;
    }

    private static long processNanos() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toNanos();
    }
}
