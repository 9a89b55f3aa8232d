package dev.ablate.api.references;

import static dev.ablate.api.Fixtures.column;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ablate.api.Fixtures;
import dev.ablate.api.FollowedProjectTest;
import dev.ablate.protocol.git.Findings;
import dev.ablate.protocol.git.Part;
import dev.ablate.results.model.Revision;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What belongs in a followed project's series, and what does not. */
class ScalesTest extends FollowedProjectTest {
    private JsonNode points() {
        String workloads = project + "/workloads";
        return admin.read(workloads + "/" + admin.read(workloads).at("/items/0/id") + "/timeline")
                .at("/lines/0/points");
    }

    @Test
    void aPlainLevelIsNeverInOneStretchWithThoseAgainstAReference() {
        put(Map.of("cron", NEW_YEAR));
        survey(line(4), List.of("c3", "c1"));
        workOff(commit -> 1.0);
        for (int commit : new int[] {2, 3, 5}) {
            upload("main", "c" + commit, "c" + (commit - 1), Fixtures.run("python", Fixtures.timed("w", 2)));
        }

        assertThat(column(points(), "commit")).containsExactly("c1", "c3", "c4", "c5");
        assertThat(points().at("/1/level").asDouble()).isLessThan(1.1);
        assertThat(points().valueStream().map(point -> point.has("breakBefore")))
                .containsExactly(false, false, false, true);
        assertThat(admin.read(project + "/trend")
                        .at("/lines/0/points")
                        .valueStream()
                        .map(point -> point.path("cost").asDouble()))
                .hasSize(5)
                .allMatch(cost -> Math.abs(cost - 1) < 0.01);
    }

    @Test
    void aSnippetIsOnNoBranchAndLeavesNoTimeline() {
        admin.post(project + "/jobs", Map.of("task", Map.of("snippet", Map.of("statement", "pass"))))
                .expect(201);
        JsonNode lease = lease();
        var run = Fixtures.run("default", Fixtures.timed("pass", 1))
                .withRevision(new Revision("of-ablate", "main", false));
        runner.post(pathOf(lease) + "/results", Fixtures.file(run)).expect(204);
        end(lease, "done");

        assertThat(column(admin.read(project + "/runs").path("items"), "branch"))
                .containsExactly(Part.NO_BRANCH);
        assertThat(admin.read(project + "/runs/" + admin.read(project + "/runs").at("/items/0/id") + "/file")
                        .at("/runs/0/revision/branch")
                        .asString())
                .isEqualTo("main");
        assertThat(admin.read(project + "/branches").path("items")).isEmpty();
        assertThat(admin.read(project + "/workloads").path("items")).isEmpty();
    }

    @Test
    void aSnippetFromBeforeTheRepositoryWasSetLeavesItsBranchToo() {
        String name = projectName + "-later";
        admin.post("/projects", Map.of("name", name)).expect(201);
        follow("/projects/" + name);
        admin.post(project + "/jobs", Map.of("task", Map.of("snippet", Map.of("statement", "pass"))))
                .expect(201);
        JsonNode lease = lease();
        var run = Fixtures.run("default", Fixtures.timed("pass", 1))
                .withRevision(new Revision("of-ablate", "main", false));
        runner.post(pathOf(lease) + "/results", Fixtures.file(run)).expect(204);
        end(lease, "done");
        assertThat(admin.read(project + "/branches").path("items")).hasSize(1);

        admin.send("PUT", project + "/source", SOURCE).expect(200);

        assertThat(column(admin.read(project + "/runs").path("items"), "branch"))
                .containsExactly(Part.NO_BRANCH);
        assertThat(admin.read(project + "/branches").path("items")).isEmpty();
        assertThat(admin.read(project + "/workloads").path("items")).isEmpty();
    }

    @Test
    void twinsThatTheirRoundsCannotTellApartSetNoFloor() {
        admin.post(project + "/jobs", Map.of("task", Map.of("git", Map.of("purpose", "twins", "head", "main"))))
                .expect(201);
        finish(lease(), side("twin", Part.TWIN, "c1", "main", 1), side("python", Part.TWIN, "c1", "main", 1));
        assertThat(admin.read(project + "/noise-floors").at("/items/0/floor").asDouble(-1))
                .isZero();
    }

    @Test
    void aFiringSaysWhatItQueuedAndReplacesAReferenceThatIsGone() {
        put(Map.of("cron", NEW_YEAR));
        survey(line(2), List.of("c1"));
        assertThat(admin.read(nightly).path("lastQueued").asInt()).isEqualTo(2);
        workOff(commit -> 1.0);

        admin.post(nightly + "/fire", null).expect(201);
        JsonNode lease = lease();
        assertThat(lease.at("/task/git/survey/otherReference").asString()).isEqualTo("refs/heads/main");
        var found = new Findings.Surveyed("c2", List.of(new Findings.Line("main", line(2))), List.of());
        runner.post(pathOf(lease) + "/findings", new Findings(List.of(), null, null, found))
                .expect(204);
        end(lease, "done");
        assertThat(admin.read(nightly).path("pinned").asString()).isEqualTo("c2");
        assertThat(admin.read(nightly).path("lastQueued").asInt(-1)).isZero();
    }
}
