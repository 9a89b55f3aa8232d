package dev.ablate.api.web;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Keeps requests that hold results within the heap. A few small ones run at once, and beside them one large one. A
 * request says how much it needs as it learns that, and waits its turn or is refused.
 */
@Component
public class HeapBudget extends OncePerRequestFilter {
    private static final int SMALL_AT_ONCE = 16;
    public static final long SMALL_BYTES = 4 << 20;

    /** The server itself, its caches and the small requests. */
    private static final long FIXED_BYTES = 190 << 20;

    /** The rest is the collector's room to work. */
    private static final double USABLE_SHARE = 0.7;

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final ThreadLocal<@Nullable Claim> CURRENT = new ThreadLocal<>();

    private final long largeBytes = Math.max(
            4 * SMALL_BYTES, (long) (USABLE_SHARE * (Runtime.getRuntime().maxMemory() - FIXED_BYTES)));
    private final Semaphore small = new Semaphore(SMALL_AT_ONCE, true);
    private final Semaphore large = new Semaphore(1, true);

    /** What one thread holds. Only a claim that has no large turn waits, so claims cannot deadlock. */
    public final class Claim implements AutoCloseable {
        private long bytes;
        private @Nullable Semaphore turn;

        private Claim() {}

        public void add(long more) {
            bytes += more;
            if (bytes > largeBytes) {
                throw new Problem(
                        HttpStatus.CONTENT_TOO_LARGE,
                        "This passes the limit of " + (largeBytes >> 20)
                                + " MiB of memory that the server's heap allows one request."
                                + " Take less at a time, or give the API a larger heap.");
            }
            Semaphore needed = bytes > SMALL_BYTES ? large : small;
            if (turn != needed) {
                await(needed);
                giveTurnBack();
                turn = needed;
            }
        }

        @Override
        public void close() {
            giveTurnBack();
            bytes = 0;
        }

        private void giveTurnBack() {
            if (turn != null) {
                turn.release();
                turn = null;
            }
        }
    }

    public Claim claim() {
        return new Claim();
    }

    /** Adds to the claim of the GET that this thread answers. Other work is never held up: it may hold locks. */
    public void needForAnswer(long bytes) {
        Claim claim = CURRENT.get();
        if (claim != null) {
            claim.add(bytes);
        }
    }

    /** For an answer in parts, once a part is sent. */
    public void answerPartSent() {
        Claim claim = CURRENT.get();
        if (claim != null) {
            claim.close();
        }
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !Set.of("GET", "HEAD").contains(request.getMethod());
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try (Claim claim = claim()) {
            CURRENT.set(claim);
            chain.doFilter(request, response);
        } finally {
            CURRENT.remove();
        }
    }

    private static void await(Semaphore turns) {
        try {
            if (turns.tryAcquire(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "The server is busy with large results. Try again shortly.");
    }
}
