package dev.ablate.api.schedules;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.helper.OneTimeTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Duration;
import java.time.Instant;
import javax.sql.DataSource;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Wakes schedules through db-scheduler. Each firing is a one-time task, named after its schedule and time, that sets
 * the next in its own transaction. One that is repeated after a crash, or that an edit has overtaken, does nothing.
 */
@Component
@DependsOnDatabaseInitialization
class Alarms {
    private final Schedules schedules;
    private final TransactionTemplate transactions;
    private final OneTimeTask<Void> task =
            Tasks.oneTime("schedule").execute((instance, unused) -> ring(instance.getId()));
    private final Scheduler scheduler;

    Alarms(Schedules schedules, TransactionTemplate transactions, DataSource database) {
        this.schedules = schedules;
        this.transactions = transactions;
        scheduler = Scheduler.create(new TransactionAwareDataSourceProxy(database), task)
                .threads(1)
                .pollingInterval(Duration.ofSeconds(2))
                .heartbeatInterval(Duration.ofSeconds(30))
                .shutdownMaxWait(Duration.ofSeconds(5))
                .build();
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        scheduler.start();
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        scheduler.stop();
    }

    /** Joins the caller's transaction. */
    void set(Schedule schedule) {
        Instant next = schedule.nextAt();
        if (next != null) {
            scheduler.scheduleIfNotExists(task.instance(schedule.id() + "@" + next), next);
        }
    }

    void ring(String alarm) {
        String[] parts = alarm.split("@");
        transactions.executeWithoutResult(unused -> schedules
                .fireIfDue(Long.parseLong(parts[0]), Instant.parse(parts[1]))
                .ifPresent(this::set));
    }
}
