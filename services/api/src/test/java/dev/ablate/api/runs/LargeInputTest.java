package dev.ablate.api.runs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ablate.api.Client;
import dev.ablate.api.ServerTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The pom gives these tests and their server a heap of 512 MB. */
class LargeInputTest extends ServerTest {
    private static final String PYTEST = "{\"benchmarks\": [{\"name\": \"w\", \"stats\": {\"data\": [";
    private static final String ABLATE =
            "{\"format\": \"ablate-results\", \"version\": 1, \"runs\": [{\"target\": {\"label\": \"t\"}, ";

    /** Gzip members can be joined, so a piece that repeats is packed once. */
    private static byte[] file(String start, String piece, int thousands, String end) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(gzip(start));
        Collections.nCopies(thousands, gzip(piece.repeat(1000))).forEach(file::writeBytes);
        file.writeBytes(gzip(end));
        return file.toByteArray();
    }

    private static byte[] gzip(String text) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private CompletableFuture<Client.Reply> send(String commit, byte[] file) {
        return CompletableFuture.supplyAsync(
                () -> admin.post(project + "/runs?branch=main&commit=" + commit, file),
                task -> new Thread(task).start());
    }

    @Test
    void filesThatWouldFillTheHeapAreRefusedWhileLargeRealOnesAreStored() {
        assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(512 << 20);
        String keys =
                IntStream.range(0, 900_000).mapToObj(i -> "\"" + i + "\":1,").collect(Collectors.joining());
        List<CompletableFuture<Client.Reply>> refused = Stream.of(
                        file("[", "{\"a\":{}},", 1500, "1]"),
                        file(PYTEST, "1.5,", 7900, "1]}}]}"),
                        file("{\"results\": [{\"command\": \"c\", \"times\": [", "1,", 3000, "1]}]}"),
                        file("[", "\"" + "x".repeat(1000) + "\",", 120, "1]"),
                        file("opcode[1].a : 1", "\n", 5000, ""),
                        gzip("{" + keys + "\"end\":1}"))
                .map(file -> send("refused", file))
                .toList();
        // 60 MB of numbers as pytest-benchmark writes them.
        byte[] real = file(PYTEST, " ".repeat(20) + "1.2345678e-06,\n", 1700, "1.2e-06]}}]}");
        List<CompletableFuture<Client.Reply>> stored = List.of(send("c1", real), send("c2", real));

        refused.forEach(reply -> assertThat(reply.join().problem(413)).contains("MiB of memory"));
        stored.forEach(reply -> reply.join().expect(201));
        assertThat(admin.read(project + "/runs").path("total").asInt()).isEqualTo(2);
        List<Double> ratios = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> admin.read(project + "/comparison?base=c1&head=c2"), task -> new Thread(task).start()))
                .limit(4)
                .toList()
                .stream()
                .map(report -> report.join().at("/comparisons/0/ratio").asDouble())
                .toList();
        assertThat(ratios).containsOnly(1.0);
    }

    @Test
    void whatEveryListWouldRepeatHasALimit() {
        byte[] metadata = file(
                ABLATE + "\"metadata\": {\"a\": \"",
                "x",
                40,
                "\"}, \"workloads\": [{\"workload\": {\"name\": \"w\"}}]}]}");

        assertThat(send("c", metadata).join().problem(400)).contains("limit of 32768 bytes");
    }

    @Test
    void aPageOfLargeJobsIsRefusedAndASmallerOneIsNot(@Autowired JdbcClient jdbc) {
        jdbc.sql("""
                insert into job (project_id, title, task, priority, labels, time_limit_seconds, state, faults, failed_workloads, created_by, created_at)
                select id, 't', jsonb_build_object('snippet', jsonb_build_object('statement', repeat('x', 100000))),
                       0, '{}', 1, 'CANCELLED', 0, 0, 'test', now()
                from project, generate_series(1, 300) where name = ?""").param(projectName).update();

        assertThat(admin.get(project + "/jobs?size=300").problem(413)).contains("MiB of memory");
        assertThat(admin.read(project + "/jobs?size=2&page=1").path("items")).hasSize(2);
    }

    @Test
    void aLargeFileThatIsCutShortIsToldSo() {
        assertThat(send("c", file(PYTEST, " ".repeat(100), 600, "1,")).join().problem(400))
                .contains("end-of-input");
    }
}
