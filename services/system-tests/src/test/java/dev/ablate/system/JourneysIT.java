package dev.ablate.system;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The dashboard's journeys need the packaged services, so they run here, beside the other tests that do. */
class JourneysIT {
    @Test
    void everyJourneyPasses(@TempDir Path folder) throws Exception {
        // With ABLATE_REQUIRE_BROWSER and ABLATE_CHROMIUM, which Launched would leave out.
        Map<String, String> environment = System.getenv();
        String output = Launched.shell(
                        folder,
                        environment,
                        "cd \"$1\"; exec npm run --silent journeys",
                        Launched.CHECKOUT.resolve("dashboard").toString())
                .awaitSuccess(Duration.ofMinutes(30));
        System.out.print(output);
        assumeFalse(output.contains("journeys were SKIPPED"), output);
    }
}
