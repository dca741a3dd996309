package dev.footwork.search.strategy;

import dev.footwork.search.Limits;
import java.io.Serializable;
import java.util.List;

/** Other machines, each of which builds the same search for itself and then runs errands in it. */
public interface Cluster extends AutoCloseable {
    /** A kind of cluster, as a service to be loaded. */
    interface Provider {
        /** Connects to the cluster at an address, for one job. */
        Cluster connect(String address, Job job);
    }

    /** All that another process needs to build a search. */
    interface Job extends Serializable {
        /** Builds the search, for one thread. */
        Site open();
    }

    /** One thread's copy of a search. */
    interface Site {
        Enumeration.Searcher searcher();

        /** One of the search's spaces, by a number of its own choosing, standing at its start. */
        Space space(int number);
    }

    /**
     * A piece of work whose result is the same wherever and however often it is run.
     *
     * @param <R> its result
     */
    @FunctionalInterface
    interface Errand<R extends Serializable> extends Serializable {
        R run(Site site);
    }

    /** How many errands can run at once. */
    int width();

    /** The results of errands in their order; or none at all, if the limits stopped them. */
    <R extends Serializable> List<R> runAll(List<? extends Errand<R>> errands, Limits limits);

    @Override
    void close();
}
