package dev.ablate.api.database;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.event.ApplicationContextInitializedEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

/** Starts the embedded database, unless the settings name another, while Spring is still reading its configuration. */
class DatabaseStarter implements ApplicationListener<ApplicationContextInitializedEvent> {
    @Override
    public void onApplicationEvent(ApplicationContextInitializedEvent event) {
        GenericApplicationContext context = (GenericApplicationContext) event.getApplicationContext();
        Environment settings = context.getEnvironment();
        if (StringUtils.hasText(settings.getProperty("spring.datasource.url"))) {
            return;
        }
        Path folder = Path.of(settings.getRequiredProperty("ablate.data"), "database");
        CompletableFuture<EmbeddedDatabase> started = new CompletableFuture<>();
        // A stop can come before the database has become a bean, which Spring would close.
        SpringApplication.getShutdownHandlers()
                .add(() -> started.thenAccept(EmbeddedDatabase::close)
                        .exceptionally(neverStarted -> null)
                        .join());
        var unused = started.completeAsync(
                () -> EmbeddedDatabase.start(folder), task -> new Thread(task, "database-start").start());
        context.registerBean(EmbeddedDatabase.class, started::join);
    }
}
