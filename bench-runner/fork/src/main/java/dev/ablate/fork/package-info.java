/** What runs in a VM target's JVM. It reaches the VM through the embedding API alone, so any build of it will do. */
@NullMarked
package dev.ablate.fork;

import org.jspecify.annotations.NullMarked;
