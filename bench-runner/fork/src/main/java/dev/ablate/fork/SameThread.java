package dev.ablate.fork;

import java.util.List;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.TimeUnit;

/** Lets JMH run its iterations on Python's own thread, inside the script's call that is being measured. */
public final class SameThread extends AbstractExecutorService {
    private boolean shutDown;

    /** The constructor that JMH looks for. */
    public SameThread(int unusedThreads, String unusedPrefix) {}

    @Override
    public void execute(Runnable iteration) {
        iteration.run();
    }

    @Override
    public void shutdown() {
        shutDown = true;
    }

    @Override
    public List<Runnable> shutdownNow() {
        shutdown();
        return List.of();
    }

    @Override
    public boolean isShutdown() {
        return shutDown;
    }

    @Override
    public boolean isTerminated() {
        return shutDown;
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) {
        return shutDown;
    }
}
