/** Carrying a project between servers, which is also its backup. */
@NullMarked
package dev.ablate.api.transfer;

import org.jspecify.annotations.NullMarked;
