package dev.footwork.cli.docs;

import dev.footwork.cli.Footwork;
import dev.footwork.testkit.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A folder that looks like a checkout to a page's commands: it has {@code examples/} and a {@code ./footwork}. */
record Scratch(Path folder) {
    private static final int TIMEOUT_SECONDS = 180;

    /** The exit status, and standard output and error as a terminal would mix them. */
    record Outcome(int status, String output) {}

    static Scratch in(Path folder) throws IOException {
        Path examples = TestData.project("examples");
        if (Files.exists(examples)) {
            try (Stream<Path> files = Files.walk(examples)) {
                for (Path file : files.toList()) {
                    Files.copy(file, folder.resolve("examples").resolve(examples.relativize(file)));
                }
            }
        }
        // The real launcher would start a build inside this one.
        Path launcher = Files.writeString(folder.resolve("footwork"), """
                #!/bin/sh
                exec "$DOCS_JAVA" -XX:+UseSerialGC -XX:-UsePerfData -Djava.awt.headless=true %s "$@"
                """.formatted(Footwork.class.getName()));
        Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwxr-xr-x"));
        return new Scratch(folder);
    }

    Outcome run(String command) throws IOException, InterruptedException {
        Path log = folder.resolve(".output");
        var builder = new ProcessBuilder("sh", "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment()
                .put(
                        "DOCS_JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Process shell = builder.start();
        shell.getOutputStream().close();
        if (!shell.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
            shell.descendants().forEach(ProcessHandle::destroyForcibly);
            shell.destroyForcibly();
            throw new AssertionError("Still running after " + TIMEOUT_SECONDS + " s: " + command);
        }
        return new Outcome(shell.exitValue(), Files.readString(log));
    }
}
