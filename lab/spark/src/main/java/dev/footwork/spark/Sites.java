package dev.footwork.spark;

import dev.footwork.search.strategy.Cluster;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A job as one executor holds it, with the copies of the search that its threads have built and are not using. */
final class Sites implements Serializable {
    private static final long serialVersionUID = 1;

    private final Cluster.Job job;
    private transient @Nullable Deque<Cluster.Site> idle;

    Sites(Cluster.Job job) {
        this.job = job;
    }

    /** A site in which an errand has failed is not used again. */
    <R extends Serializable> R run(Cluster.Errand<R> errand) {
        Cluster.Site site = take();
        R result = errand.run(site);
        synchronized (this) {
            idle().push(site);
        }
        return result;
    }

    private synchronized Cluster.Site take() {
        return idle().isEmpty() ? job.open() : idle().pop();
    }

    private Deque<Cluster.Site> idle() {
        if (idle == null) {
            idle = new ArrayDeque<>();
        }
        return idle;
    }
}
