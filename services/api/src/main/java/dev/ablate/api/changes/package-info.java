/** Lasting steps in series: found in the background, and triaged by people. */
@NullMarked
package dev.ablate.api.changes;

import org.jspecify.annotations.NullMarked;
