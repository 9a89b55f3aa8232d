/** Jobs that repeat a change side by side, and look for its commit. */
@NullMarked
package dev.ablate.api.bisections;

import org.jspecify.annotations.NullMarked;
