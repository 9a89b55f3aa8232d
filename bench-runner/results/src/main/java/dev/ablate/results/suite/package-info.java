/** Suites of workloads, and their TOML form. */
@NullMarked
package dev.ablate.results.suite;

import org.jspecify.annotations.NullMarked;
