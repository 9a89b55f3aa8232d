package dev.ablate.api.jobs;

import dev.ablate.api.jobs.Job.JobState;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.List;
import java.util.Locale;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/** The queue's depth, for Prometheus. */
@Component
class QueueMetrics implements MeterBinder {
    private final ObjectProvider<Jobs> jobs;

    /** Takes a provider because repositories report to the registry, and so are made after it. */
    QueueMetrics(ObjectProvider<Jobs> jobs) {
        this.jobs = jobs;
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        for (JobState state : List.of(JobState.QUEUED, JobState.RUNNING)) {
            Gauge.builder("ablate.jobs", () -> jobs.getObject().countByState(state))
                    .description("Jobs that wait for a runner or are held by one")
                    .tag("state", state.name().toLowerCase(Locale.ROOT))
                    .register(registry);
        }
    }
}
