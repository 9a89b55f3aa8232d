/** Reading what users hand in, with errors that name the place and the cause. */
@NullMarked
package dev.ablate.results.input;

import org.jspecify.annotations.NullMarked;
