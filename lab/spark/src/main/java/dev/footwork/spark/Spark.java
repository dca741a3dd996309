package dev.footwork.spark;

import dev.footwork.core.BadInputException;
import dev.footwork.search.strategy.Cluster;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Connects to Spark. */
public final class Spark implements Cluster.Provider {
    /** In place of an address: the master that {@code spark-submit} was given. */
    public static final String SUBMITTED = "submit";

    private static final String LOOPBACK = "127.0.0.1";

    public Spark() {}

    /** The address is a Spark master, such as {@code local[4]} or {@code spark://host:7077}, or {@link #SUBMITTED}. */
    @Override
    public Cluster connect(String address, Cluster.Job job) {
        var settings = new SparkConf()
                .setAppName("footwork")
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.executor.memory", "512m")
                // Kryo cannot send records.
                .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer");
        if (!address.equals(SUBMITTED)) {
            settings.setMaster(address);
        }
        String master = settings.get("spark.master", "");
        if (master.startsWith("local") || master.startsWith("spark://" + LOOPBACK)) {
            settings.setIfMissing("spark.driver.host", LOOPBACK).setIfMissing("spark.driver.bindAddress", LOOPBACK);
        }
        if (!address.equals(SUBMITTED) && !master.startsWith("local")) {
            // As a URL, since Spark does not decode the path that its jarOfClass gives.
            settings.setJars(new String[] {
                Spark.class.getProtectionDomain().getCodeSource().getLocation().toString()
            });
        }
        try {
            return new SparkCluster(address, new JavaSparkContext(settings), job);
        } catch (Exception fault) { // Scala throws checked exceptions without declaring them.
            // With no master, Spark stops itself, and what fails is whatever it was doing just then.
            throw master.startsWith("spark://")
                    ? new BadInputException(
                            "Spark at " + address,
                            "no job could start; is a master running there? Spark says: " + firstLine(fault))
                    : failure(address, fault);
        }
    }

    static BadInputException failure(String address, Throwable fault) {
        return new BadInputException("Spark at " + address, firstLine(fault));
    }

    private static String firstLine(Throwable fault) {
        return String.valueOf(fault.getMessage()).lines().findFirst().orElse(fault.toString());
    }
}
