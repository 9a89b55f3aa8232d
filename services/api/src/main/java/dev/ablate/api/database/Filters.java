package dev.ablate.api.database;

import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.domain.Specification;

/** Conditions for a list's optional filters. */
public final class Filters {
    private Filters() {}

    /** A null value lets every row through. */
    public static <T> Specification<T> equal(String field, @Nullable Object value) {
        return value == null ? Specification.unrestricted() : (row, query, where) -> where.equal(row.get(field), value);
    }
}
