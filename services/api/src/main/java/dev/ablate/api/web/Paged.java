package dev.ablate.api.web;

import java.util.List;
import org.springframework.data.domain.Page;

/** One page of a list, and the length of the whole list. */
public record Paged<T>(List<T> items, long total) {
    public static <T> Paged<T> of(Page<T> page) {
        return new Paged<>(page.getContent(), page.getTotalElements());
    }
}
