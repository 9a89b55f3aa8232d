/** The commands that start the services, and those that talk to the API. */
@NullMarked
package dev.ablate.cli.server;

import org.jspecify.annotations.NullMarked;
