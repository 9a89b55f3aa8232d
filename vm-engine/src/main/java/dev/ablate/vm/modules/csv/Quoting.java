package dev.ablate.vm.modules.csv;

/** Which fields are quoted. Python knows each by its ordinal. */
enum Quoting {
    MINIMAL,
    ALL,
    NONNUMERIC,
    NONE,
    STRINGS,
    NOTNULL
}
