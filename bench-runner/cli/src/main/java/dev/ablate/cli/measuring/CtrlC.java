package dev.ablate.cli.measuring;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C or SIGTERM into an interrupt of this thread, and keeps the JVM up until the thread has saved its work. */
public final class CtrlC implements AutoCloseable {
    private final Thread worker = Thread.currentThread();
    private final Thread hook = new Thread(this::onSignal, "ablate-ctrl-c");
    private final CountDownLatch closed = new CountDownLatch(1);
    private boolean finishing;

    public CtrlC() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** From here on a signal only waits: an interrupt would abort the writing of results. */
    synchronized void finishUndisturbed() {
        finishing = true;
        Thread.interrupted();
    }

    private void onSignal() {
        synchronized (this) {
            if (!finishing) {
                worker.interrupt();
            }
        }
        try {
            closed.await(30, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The signal came, and the JVM is on its way out.
        }
    }
}
