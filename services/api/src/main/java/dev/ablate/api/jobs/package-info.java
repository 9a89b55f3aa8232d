/** The queue: jobs, their attempts, and the leases by which runners hold them. */
@NullMarked
package dev.ablate.api.jobs;

import org.jspecify.annotations.NullMarked;
