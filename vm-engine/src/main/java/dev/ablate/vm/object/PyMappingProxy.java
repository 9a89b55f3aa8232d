package dev.ablate.vm.object;

import dev.ablate.vm.types.container.MappingProxyMethods;

/** A read-only view of a mapping. */
public final class PyMappingProxy extends PyObject {
    public static final PyType TYPE = PyType.builtin("mappingproxy", MappingProxyMethods.class)
            .with(TypeFlag.MATCHES_MAPPING)
            .build();

    public final Object mapping;

    public PyMappingProxy(Object mapping) {
        super(TYPE);
        this.mapping = mapping;
    }
}
