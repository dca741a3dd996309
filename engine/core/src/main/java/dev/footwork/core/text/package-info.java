/** Users' text in footwork's own messages. */
@NullMarked
package dev.footwork.core.text;

import org.jspecify.annotations.NullMarked;
