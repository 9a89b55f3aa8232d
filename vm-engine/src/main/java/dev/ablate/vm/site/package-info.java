/** Sites: each family's generic node, its specialized forms, and the specializer that chooses among them. */
@NullMarked
package dev.ablate.vm.site;

import org.jspecify.annotations.NullMarked;
