/** The runner: leases a job over HTTP, measures it and sends back the results. It has no database access. */
@NullMarked
package dev.ablate.runner;

import org.jspecify.annotations.NullMarked;
