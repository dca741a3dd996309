package dev.footwork.bench;

/** So many candidates or tics, in so much CPU time. */
record Timing(double count, double cpuSeconds) {
    double perSecond() {
        return count / cpuSeconds;
    }
}
