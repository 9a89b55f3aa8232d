/** The {@code _csv} module: dialects, and the reader and writer of records. */
@NullMarked
package dev.ablate.vm.modules.csv;

import org.jspecify.annotations.NullMarked;
