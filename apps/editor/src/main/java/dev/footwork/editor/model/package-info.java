/** The editor without its window. One thread uses it; only {@link dev.footwork.editor.model.Worker} uses another. */
@NullMarked
package dev.footwork.editor.model;

import org.jspecify.annotations.NullMarked;
