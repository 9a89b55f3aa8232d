package dev.ablate.vm.syntax.token;

/** Gives the tokenizer its source a line at a time. */
public interface LineReader {
    /** The next line in UTF-8, with its ending if it has one; empty at the end of input. */
    byte[] readLine();
}
