/** Turns text into bytes and back: the registry of codecs, error handlers and the built-in encodings. */
@NullMarked
package dev.ablate.vm.codec;

import org.jspecify.annotations.NullMarked;
