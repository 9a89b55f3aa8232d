/** The runners that have announced themselves, and what they say they can do. */
@NullMarked
package dev.ablate.api.runners;

import org.jspecify.annotations.NullMarked;
