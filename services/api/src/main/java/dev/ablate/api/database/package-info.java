/** Where PostgreSQL comes from: the embedded server, or a JDBC URL in the settings. */
@NullMarked
package dev.ablate.api.database;

import org.jspecify.annotations.NullMarked;
