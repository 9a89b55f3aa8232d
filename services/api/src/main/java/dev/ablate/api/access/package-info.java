/** Who may do what: tokens, roles and the browser's session. */
@NullMarked
package dev.ablate.api.access;

import org.jspecify.annotations.NullMarked;
