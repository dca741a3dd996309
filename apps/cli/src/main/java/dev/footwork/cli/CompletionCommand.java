package dev.footwork.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code footwork completion}. */
@Command(
        description = "Prints a script that makes bash or zsh complete footwork's commands and flags.",
        footer = {"%nExample:", "  source <(footwork completion)"})
@SuppressWarnings("NullAway.Init") // picocli fills the field.
final class CompletionCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        spec.commandLine()
                .getOut()
                .print(AutoComplete.bash("footwork", spec.root().commandLine()));
    }
}
