/** The Doom demo editor that {@code footwork play DEMO.lmp} opens. */
@NullMarked
package dev.footwork.editor;

import org.jspecify.annotations.NullMarked;
