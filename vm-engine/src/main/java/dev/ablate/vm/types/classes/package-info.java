/** The methods of object and type, and how classes are made. */
@NullMarked
package dev.ablate.vm.types.classes;

import org.jspecify.annotations.NullMarked;
