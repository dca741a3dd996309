/** The play command. It is an application: nothing below this package is an API. */
@NullMarked
package dev.footwork.playground;

import org.jspecify.annotations.NullMarked;
