/** What runs that were measured side by side add to series: levels free of the night's noise, and noise floors. */
@NullMarked
package dev.ablate.api.references;

import org.jspecify.annotations.NullMarked;
