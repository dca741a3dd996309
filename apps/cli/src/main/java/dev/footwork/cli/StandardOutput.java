package dev.footwork.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard output that remembers a failed write, which {@code System.out} would hide. */
final class StandardOutput extends OutputStream {
    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
    private @Nullable IOException fault;

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            if (fault == null) {
                out.write(bytes, offset, length);
            }
        } catch (IOException e) {
            fault = e;
        }
    }

    /** Why output was lost. A reader that closed its pipe, as {@code head} does, has had all that it wanted. */
    Optional<String> loss() {
        return fault == null || isPipe() ? Optional.empty() : Optional.of(String.valueOf(fault.getMessage()));
    }

    /** The fault's message is in the system's language, so ask instead for a position, which no pipe has. */
    private boolean isPipe() {
        try {
            return out.getChannel().position() < 0;
        } catch (IOException e) {
            return true;
        }
    }
}
