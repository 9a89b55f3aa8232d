/** The tokenizer as Python's {@code tokenize} sees it, with the two optimizations of gh-119118 as switches. */
@NullMarked
package dev.ablate.vm.modules.tokenize;

import org.jspecify.annotations.NullMarked;
