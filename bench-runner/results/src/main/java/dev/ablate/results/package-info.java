/** What was measured, where and on what: the immutable model that every other part shares. */
@NullMarked
package dev.ablate.results;

import org.jspecify.annotations.NullMarked;
