/** Weak references and proxies, on the JVM's own. */
@NullMarked
package dev.ablate.vm.modules.weakref;

import org.jspecify.annotations.NullMarked;
