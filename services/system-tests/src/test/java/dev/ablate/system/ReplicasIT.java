package dev.ablate.system;

import static dev.ablate.system.Api.column;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Two API replicas on one database, and four runners, each a real process. */
@EnabledIfSystemProperty(
        named = "soak.jobs",
        matches = "\\d+",
        disabledReason = "It takes minutes: pass -Dsoak.jobs=200")
class ReplicasIT {
    private static final String ADMIN_TOKEN = "admin-token-of-the-tests-0123456789";
    private static final String RUNNER_TOKEN = "runner-token-of-the-tests-0123456789";
    private static final String JOBS = "/projects/soak/jobs";

    private final Deque<Launched> launched = new ArrayDeque<>();

    @AfterEach
    void stop() {
        launched.forEach(Launched::close);
    }

    @Test
    void everyJobIsDoneOnceAndADrainingRunnerFinishesItsOwn(@TempDir Path folder)
            throws IOException, InterruptedException {
        Map<String, String> settings =
                new HashMap<>(Map.of("ABLATE_ADMIN_TOKEN", ADMIN_TOKEN, "ABLATE_RUNNER_TOKEN", RUNNER_TOKEN));
        Api first = new Api(
                launch(folder, settings, "serve", "--port", "0", "--data", "first")
                        .awaitUrl(),
                ADMIN_TOKEN);
        String databasePort = Files.readAllLines(folder.resolve("first/database/cluster/postmaster.pid"))
                .get(3);
        settings.put("ABLATE_DATABASE_URL", "jdbc:postgresql://127.0.0.1:" + databasePort + "/postgres");
        settings.put("ABLATE_DATABASE_USER", "postgres");
        settings.put("ABLATE_DATABASE_PASSWORD", Files.readString(folder.resolve("first/database/password")));
        Api second = new Api(
                launch(folder, settings, "serve", "--port", "0", "--data", "second")
                        .awaitUrl(),
                ADMIN_TOKEN);
        assertThat(folder.resolve("second/database")).doesNotExist();

        int jobs = Integer.getInteger("soak.jobs");
        first.post("/projects", Map.of("name", "soak"));
        for (int i = 0; i < jobs; i++) {
            (i % 2 == 0 ? first : second)
                    .post(JOBS, Map.of("task", Map.of("snippet", Map.of("statement", "x = " + i), "budgetSeconds", 1)));
        }
        for (int i = 0; i < 4; i++) {
            var environment = Map.of(
                    "ABLATE_URL",
                    (i % 2 == 0 ? first : second).url(),
                    "ABLATE_TOKEN",
                    RUNNER_TOKEN,
                    "ABLATE_LOCK",
                    folder.resolve("lock-" + i).toString());
            launch(folder, environment, "runner", "--name", "r" + i, "--data", "r" + i);
        }
        first.awaitAnswer(
                JOBS + "?state=running",
                running -> running.findValuesAsString("runner").contains("r3"));
        Launched draining = launched.peek();
        draining.handle().destroy();
        assertThat(draining.awaitExit()).isZero();

        for (int done = 1; done <= jobs; done++) {
            int wanted = done;
            second.awaitAnswer(
                    JOBS + "?state=done&size=1", list -> list.path("total").asInt() >= wanted);
        }
        assertThat(first.get(JOBS + "?size=1000").path("items"))
                .allSatisfy(
                        job -> assertThat(column(job.path("attempts"), "state")).containsExactly("accepted"));
        assertThat(column(first.get("/projects/soak/runs?size=1000").path("items"), "job"))
                .hasSize(jobs)
                .doesNotHaveDuplicates();
    }

    private Launched launch(Path folder, Map<String, String> environment, String... arguments) throws IOException {
        launched.push(new Launched(folder, environment, arguments));
        return launched.peek();
    }
}
