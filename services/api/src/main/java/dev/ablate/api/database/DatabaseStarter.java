package dev.ablate.api.database;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.springframework.boot.context.event.ApplicationContextInitializedEvent;
import org.springframework.boot.context.event.ApplicationFailedEvent;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.boot.context.event.SpringApplicationEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

/** Starts the embedded database, unless the settings name another, while Spring is still reading its configuration. */
class DatabaseStarter implements ApplicationListener<SpringApplicationEvent> {
    private final CompletableFuture<EmbeddedDatabase> database = new CompletableFuture<>();
    private volatile boolean starting;

    @Override
    public void onApplicationEvent(SpringApplicationEvent event) {
        if (event instanceof ApplicationContextInitializedEvent initialized) {
            start((GenericApplicationContext) initialized.getApplicationContext());
        } else if (event instanceof ApplicationStartedEvent) {
            // From here on it is a bean, which Spring closes last.
            starting = false;
        } else if (event instanceof ApplicationFailedEvent && starting) {
            close();
            starting = false;
        }
    }

    private void start(GenericApplicationContext context) {
        Environment settings = context.getEnvironment();
        if (StringUtils.hasText(settings.getProperty("spring.datasource.url"))) {
            return;
        }
        Path folder = Path.of(settings.getRequiredProperty("ablate.data"), "database");
        Runtime.getRuntime().addShutdownHook(new Thread(this::abortStart, "abort-start"));
        starting = true;
        var started = database.completeAsync(
                () -> EmbeddedDatabase.start(folder), task -> new Thread(task, "database-start").start());
        context.registerBean(EmbeddedDatabase.class, started::join);
    }

    /** Spring would finish starting before it stops. No request has been taken yet, so only the database needs care. */
    private void abortStart() {
        if (starting) {
            close();
            Runtime.getRuntime().halt(0);
        }
    }

    private void close() {
        database.thenAccept(EmbeddedDatabase::close)
                .exceptionally(neverStarted -> null)
                .join();
    }
}
