/** What happens in the playground: input, time, the ghost, gear and files. No window is needed. */
@NullMarked
package dev.footwork.playground.session;

import org.jspecify.annotations.NullMarked;
