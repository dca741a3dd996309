/** Controller settings as versioned TOML files: see {@link dev.footwork.profiles.Profiles}. */
@NullMarked
package dev.footwork.profiles;

import org.jspecify.annotations.NullMarked;
