package dev.footwork.spark;

import dev.footwork.search.Limits;
import dev.footwork.search.strategy.Cluster;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;

/** Each batch of errands is one Spark job. Spark runs a lost task again, which an errand allows. */
final class SparkCluster implements Cluster {
    /** More tasks than cores even out errands of unequal cost. */
    private static final int TASKS_PER_CORE = 4;

    private static final long POLL_MS = 100;

    private final String address;
    private final JavaSparkContext spark;
    private final Broadcast<Sites> sites;

    SparkCluster(String address, JavaSparkContext spark, Job job) {
        this.address = address;
        this.spark = spark;
        sites = spark.broadcast(new Sites(job));
    }

    @Override
    public int width() {
        return spark.defaultParallelism();
    }

    @Override
    public <R extends Serializable> List<R> runAll(List<? extends Errand<R>> errands, Limits limits) {
        Broadcast<Sites> there = sites; // So that the task does not capture this object.
        try {
            int tasks = Math.max(1, Math.min(errands.size(), TASKS_PER_CORE * width()));
            JavaFutureAction<List<R>> results = spark.parallelize(new ArrayList<Errand<R>>(errands), tasks)
                    .map(errand -> there.value().run(errand))
                    .collectAsync();
            while (!limits.isStopped()) {
                try {
                    return results.get(POLL_MS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException notYet) {
                    // Look at the limits again.
                }
            }
            results.cancel(true);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            limits.stop();
        } catch (ExecutionException fault) {
            throw Spark.failure(address, fault.getCause() == null ? fault : fault.getCause());
        } catch (IllegalStateException stopped) {
            throw Spark.failure(address, stopped);
        }
        return List.of();
    }

    @Override
    public void close() {
        spark.close();
    }
}
