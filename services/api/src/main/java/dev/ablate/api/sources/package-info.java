/** A project's repository, suite and recipe. */
@NullMarked
package dev.ablate.api.sources;

import org.jspecify.annotations.NullMarked;
