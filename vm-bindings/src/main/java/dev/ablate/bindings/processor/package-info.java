/** Writes the glue between Python's calls and the Java methods that declare built-ins. */
@NullMarked
package dev.ablate.bindings.processor;

import org.jspecify.annotations.NullMarked;
