package dev.ablate.api.database;

import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;

/** An entity with a 64-bit id that the database assigns. */
@MappedSuperclass
public abstract class Row {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    public long id() {
        return id;
    }
}
