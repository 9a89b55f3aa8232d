/** Cron schedules that keep a repository's branches measured. */
@NullMarked
package dev.ablate.api.schedules;

import org.jspecify.annotations.NullMarked;
