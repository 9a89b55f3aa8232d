package dev.ablate.vm.syntax.scope;

/** The flags of {@code compile} and {@code co_flags} that change how source is read. */
public final class Future {
    public static final int ALLOW_TOP_LEVEL_AWAIT = 0x2000;
    public static final int BARRY_AS_BDFL = 0x400000;
    public static final int ANNOTATIONS = 0x1000000;

    private Future() {}
}
