package dev.ablate.vm.modules.tokenize;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Constant;
import dev.ablate.vm.object.PyType;

/** {@code _tokenize}. */
@Builtins(module = true)
public final class TokenizeModule {
    @Constant("TokenizerIter")
    static final PyType TOKENIZER_ITER = TokenizerIter.TYPE;

    private TokenizeModule() {}
}
