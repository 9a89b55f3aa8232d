package dev.ablate.api.schedules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ablate.api.Fixtures;
import dev.ablate.api.FollowedProjectTest;
import dev.ablate.protocol.git.Finding;
import dev.ablate.protocol.git.Findings;
import dev.ablate.protocol.git.Part;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class ScheduleTest extends FollowedProjectTest {
    @Autowired
    private Alarms alarms;

    @Autowired
    private JdbcClient jdbc;

    @Test
    void onlyAnAdminSaysWhatRunnersBuild() {
        as("run").send("PUT", project + "/source", SOURCE).problem(403);
        as("run").send("PUT", nightly, Map.of("cron", NEW_YEAR)).problem(403);
        for (String address :
                List.of("--upload-pack=x", "ext::sh", "relative", "https://token@host.invalid/a", "ssh://-o/a")) {
            admin.send(
                            "PUT",
                            project + "/source",
                            Map.of("repository", address, "suite", "micro", "recipe", Map.of("kind", "vm")))
                    .problem(400);
        }
        admin.send(
                        "PUT",
                        project + "/source",
                        Map.of(
                                "repository",
                                "git@host.invalid:a/b.git",
                                "suite",
                                "micro",
                                "recipe",
                                Map.of("kind", "vm")))
                .expect(200);
        for (Map<String, Object> task : List.<Map<String, Object>>of(
                Map.of("git", Map.of("head", "--all")),
                Map.of("git", Map.of()),
                Map.of("git", Map.of("head", "a"), "suite", "../a.toml"),
                Map.of("git", Map.of("head", "a"), "snippet", Map.of("statement", "1")))) {
            admin.post(project + "/jobs", Map.of("task", task)).problem(400);
        }
    }

    @Test
    void cronIsReadInItsZoneAndRefusedIfItCannotFire() {
        JsonNode schedule = put(Map.of("cron", "30 2 * * *", "zone", "Asia/Kolkata"));
        assertThat(Instant.parse(schedule.path("nextAt").asString())
                        .atZone(ZoneId.of("UTC"))
                        .toLocalTime())
                .isEqualTo(LocalTime.of(21, 0));
        assertThat(put(Map.of("cron", NEW_YEAR, "paused", true)).has("nextAt")).isFalse();
        for (String cron : List.of("0 0 2 * * *", "61 * * * *", "0 0 30 2 *", "nightly")) {
            assertThat(admin.send("PUT", nightly, Map.of("cron", cron)).problem(400))
                    .contains("cron");
        }
        assertThat(admin.send("PUT", nightly, Map.of("cron", NEW_YEAR, "zone", "Paris"))
                        .problem(400))
                .contains("time zone");
    }

    @Test
    void daysOfDowntimeFireOnceHoweverManyReplicasWake() throws Exception {
        long id = put(Map.of("cron", "* * * * *", "paused", true)).path("id").asLong();
        Instant missed = Instant.parse("2020-01-01T02:00:00Z");
        jdbc.sql("update schedule set next_at = ?::timestamptz, settings = '{\"cron\": \"0 2 1 1 *\"}' where id = ?")
                .params(missed.toString(), id)
                .update();
        alarms.set(new Schedule(id, "nightly", null, null, missed, null, 0, ""));
        JsonNode survey = awaitLease();

        Runnable again = () -> alarms.ring(id + "@" + missed);
        CompletableFuture.allOf(CompletableFuture.runAsync(again), CompletableFuture.runAsync(again))
                .join();

        assertThat(survey.at("/task/git/purpose").asString()).isEqualTo("survey");
        assertThat(admin.read(project + "/jobs").path("total").asInt()).isEqualTo(1);
        Instant next = Instant.parse(admin.read(nightly).path("nextAt").asString());
        assertThat(next).isAfter(Instant.now());
        assertThat(jdbc.sql("select count(*) from scheduled_tasks where task_instance = ?")
                        .param(id + "@" + next)
                        .query(Integer.class)
                        .single())
                .isEqualTo(1);
    }

    @Test
    void eachPythonGetsAJobAndOneThatWasCancelledIsQueuedAgainAlone() {
        var recipe = Map.of("kind", "library", "pythons", List.of("python3.12", "python3.14"));
        admin.send(
                        "PUT",
                        project + "/source",
                        Map.of("repository", "/srv/shapes", "suite", "bench.toml", "recipe", recipe))
                .expect(200);
        put(Map.of("cron", NEW_YEAR));
        survey(line(3), List.of());
        JsonNode queued = admin.read(project + "/jobs?state=queued").path("items");
        assertThat(queued.valueStream().map(job -> job.at("/task/git/python").asString()))
                .containsExactly("python3.14", "python3.12");
        admin.post(project + "/jobs/" + queued.at("/1/id") + "/cancel", null).expect(200);
        assertThat(workOff(commit -> 1.0)).containsExactly("c3");

        survey(line(3), List.of());

        assertThat(admin.read(project + "/jobs?state=queued")
                        .path("items")
                        .valueStream()
                        .map(job -> job.at("/task/git/python").asString()))
                .containsExactly("python3.12");
    }

    @Test
    void eachCommitGetsOneJobUntilTheSourceChanges() {
        put(Map.of("cron", NEW_YEAR, "eachCommit", true));
        survey(line(3), List.of());
        assertThat(workOff(commit -> 1.0)).containsExactly("c3");
        survey(line(6), List.of());
        assertThat(workOff(commit -> commit.equals("c5") ? null : 1.0)).containsExactly("c6", "c5", "c4");
        survey(line(6), line(6));
        assertThat(workOff(commit -> 1.0)).containsExactly("c2", "c1", "c0");

        admin.send(
                        "PUT",
                        project + "/source",
                        Map.of("repository", "/srv/shapes", "suite", "other.toml", "recipe", Map.of("kind", "library")))
                .expect(200);
        survey(line(6), List.of("c5"));
        assertThat(workOff(commit -> 1.0)).containsExactly("c6", "c5");
    }

    @Test
    void slowNightsAreNoChangeAndARealOneIsBisectedOnce() throws Exception {
        put(Map.of("cron", NEW_YEAR));
        survey(line(23), line(23));
        for (int commit = 23; commit >= 0; commit--) {
            double night = commit >= 4 && commit < 10 ? 1.7 : 1;
            double code = commit >= 16 ? 1.3 : 1;
            finish(
                    lease(),
                    side("reference", Part.REFERENCE, "c0", "main", night),
                    side("python", Part.TRACKED, "c" + commit, "main", night * code));
        }
        JsonNode bisection = awaitLease();

        JsonNode changes = admin.read(project + "/changes").path("items");
        assertThat(Fixtures.column(changes, "commit")).containsExactly("c16");
        assertThat(changes.at("/0/ratio").asDouble()).isBetween(1.28, 1.32);
        assertThat(Fixtures.column(admin.read(project + "/workloads").path("items"), "benchmark"))
                .containsExactly("w");
        assertThat(admin.read(project + "/workloads").at("/items/0/targets")).hasToString("[\"python\"]");
        assertThat(bisection.at("/task/git/base").asString()).isEqualTo("c15");

        var blame = new Findings.Blame(Finding.COMMIT, "c15", "c16", "Edit", 1.3, 1.2, 1.4, List.of());
        runner.post(pathOf(bisection) + "/findings", new Findings(List.of(), null, blame, null))
                .expect(204);
        end(bisection, "done");
        assertThat(admin.read(project + "/changes").at("/items/0/state").asString())
                .isEqualTo("confirmed");
        assertThat(Fixtures.column(admin.read(project + "/bisections").path("items"), "state"))
                .containsExactly("done");
    }

    @Test
    void aDifferenceBelowTheNoiseFloorIsInconclusive() {
        put(Map.of("cron", NEW_YEAR, "noiseFloor", true));
        survey(line(1), List.of());
        end(lease(), "failed");
        JsonNode twins = lease();
        assertThat(twins.at("/task/git/purpose").asString()).isEqualTo("twins");
        finish(twins, side("twin", Part.TWIN, "c1", "main", 1), side("python", Part.TWIN, "c1", "main", 1.08));

        assertThat(admin.read(project + "/noise-floors").at("/items/0/floor").asDouble())
                .isBetween(0.07, 0.09);
        assertThat(verdictOnBranch("small", 1.05)).isEqualTo("inconclusive");
        assertThat(verdictOnBranch("large", 1.2)).isEqualTo("slower");
        assertThat(admin.read(project + "/comparison?head=large")
                        .at("/comparisons/0/floor")
                        .asDouble())
                .isBetween(0.07, 0.09);
    }

    @Test
    void aCommitIsComparedInPairsWithTheReferenceThatItTookTurnsWith() {
        put(Map.of("cron", NEW_YEAR));
        survey(line(1), line(1));
        workOff(commit -> 1.0);
        admin.post(project + "/commits", Map.of("commits", List.of("t1", "c0"))).expect(204);
        admin.post(
                        project + "/jobs",
                        Map.of("task", Map.of("git", Map.of("purpose", "track", "head", "t1", "base", "c0"))))
                .expect(201);
        finish(
                lease(),
                side("reference", Part.REFERENCE, "c0", "main", 2),
                side("python", Part.TRACKED, "t1", "topic", 2.2));

        for (String query : List.of("head=topic", "base=c0&head=t1")) {
            JsonNode row = admin.read(project + "/comparison?" + query).at("/comparisons/0");
            assertThat(row.path("paired").asBoolean()).isTrue();
            assertThat(row.path("ratio").asDouble()).isBetween(1.09, 1.11);
        }
    }

    @Test
    void aForcePushTakesACommitOffItsBranchButKeepsItsRuns() {
        put(Map.of("cron", NEW_YEAR));
        survey(line(3), line(3));
        workOff(commit -> 1.0);
        survey(List.of("rewritten", "c1", "c0"), List.of());
        workOff(commit -> 1.0);

        JsonNode timeline = admin.read(
                project + "/workloads/" + admin.read(project + "/workloads").at("/items/0/id") + "/timeline");
        assertThat(Fixtures.column(timeline.at("/lines/0/points"), "commit")).containsExactly("c0", "c1", "rewritten");
        assertThat(admin.read(project + "/comparison?base=c1&head=c3").path("comparisons"))
                .hasSize(1);
    }
}
