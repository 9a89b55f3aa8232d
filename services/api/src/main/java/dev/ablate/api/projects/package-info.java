/** Projects: each owns its runs, jobs and tokens. */
@NullMarked
package dev.ablate.api.projects;

import org.jspecify.annotations.NullMarked;
