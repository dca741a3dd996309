package dev.footwork.cli.search;

import dev.footwork.search.Limits;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** Stands by a running search: shows its progress on a terminal, and makes Ctrl-C stop it instead of the program. */
public final class Vigil implements AutoCloseable {
    private static final int STEPS = 1000;
    /** A search that ends sooner needs no bar. */
    private static final long PATIENCE_MS = 700;

    private static final long REFRESH_MS = 200;

    private final CountDownLatch over = new CountDownLatch(1);
    private final Object earlierHandler;
    private final @Nullable Thread painter;

    public Vigil(Limits limits) {
        earlierHandler = Signals.register("INT", limits::stop);
        // The launcher says whether standard error is a terminal, which Java cannot tell.
        painter = Boolean.getBoolean("footwork.terminal") ? new Thread(() -> paint(limits), "footwork-progress") : null;
        if (painter != null) {
            painter.setDaemon(true);
            painter.start();
        }
    }

    @Override
    public void close() {
        Signals.unregister("INT", earlierHandler);
        over.countDown();
        try {
            if (painter != null) {
                painter.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void paint(Limits limits) {
        try {
            if (over.await(PATIENCE_MS, TimeUnit.MILLISECONDS)) {
                return;
            }
            try (ProgressBar bar = new ProgressBarBuilder()
                    .setTaskName("Searching (Ctrl-C: best so far)")
                    .setStyle(ProgressBarStyle.ASCII)
                    .setInitialMax(STEPS)
                    .setUpdateIntervalMillis((int) REFRESH_MS)
                    .clearDisplayOnFinish()
                    .build()) {
                do {
                    bar.stepTo((long) (STEPS * limits.progress()));
                } while (!over.await(REFRESH_MS, TimeUnit.MILLISECONDS));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
