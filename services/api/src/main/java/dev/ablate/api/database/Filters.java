package dev.ablate.api.database;

import jakarta.persistence.criteria.Expression;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.domain.Specification;

/** Conditions for a list's optional filters. */
public final class Filters {
    private Filters() {}

    /** A null value lets every row through. */
    public static <T> Specification<T> equal(String field, @Nullable Object value) {
        return value == null ? Specification.unrestricted() : (row, query, where) -> where.equal(row.get(field), value);
    }

    /** Whether a JSON field holds the key. A null wish lets every row through. */
    public static <T> Specification<T> has(String field, String key, @Nullable Boolean wanted) {
        return wanted == null
                ? Specification.unrestricted()
                : (row, query, where) -> {
                    Expression<String> value =
                            where.function("jsonb_extract_path_text", String.class, row.get(field), where.literal(key));
                    return wanted ? value.isNotNull() : value.isNull();
                };
    }
}
