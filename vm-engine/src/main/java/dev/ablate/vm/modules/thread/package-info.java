/** Locks and thread-local data, for an interpreter that has one thread. */
@NullMarked
package dev.ablate.vm.modules.thread;

import org.jspecify.annotations.NullMarked;
