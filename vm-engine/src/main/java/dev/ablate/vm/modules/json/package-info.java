/** The {@code _json} module: the fast scanner and encoder behind {@code json}. */
@NullMarked
package dev.ablate.vm.modules.json;

import org.jspecify.annotations.NullMarked;
