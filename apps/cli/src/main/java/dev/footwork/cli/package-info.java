/** The {@code footwork} command. Each subcommand parses its arguments, calls a library and prints. */
@NullMarked
package dev.footwork.cli;

import org.jspecify.annotations.NullMarked;
