/** The server: REST API, queue and dashboard. It stores and compares results, and never runs a workload. */
@NullMarked
package dev.ablate.api;

import org.jspecify.annotations.NullMarked;
