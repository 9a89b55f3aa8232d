package dev.ablate.vm.object;

/** The code points of a str or the bytes of a buffer, for algorithms that serve both. */
public interface CodeUnits {
    int length();

    int at(int index);
}
