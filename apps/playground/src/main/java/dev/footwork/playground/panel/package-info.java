/** The read-outs and controls that lie over the scene. */
@NullMarked
package dev.footwork.playground.panel;

import org.jspecify.annotations.NullMarked;
