package dev.ablate.api;

import java.io.IOException;
import java.io.OutputStream;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.scheduling.annotation.EnableScheduling;

/** The server's entry point. {@code ablate up} and {@code ablate serve} start it. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@EnableScheduling
public class ApiApplication {
    public static void main(String[] args) {
        if (Boolean.getBoolean("ablate.supervised")) {
            exitWhenInputEnds();
        }
        try {
            SpringApplication.run(ApiApplication.class, args);
        } catch (RuntimeException e) {
            // The last line of the log is the one that `ablate up` shows.
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(e);
            System.err.println(String.valueOf(cause.getMessage()).replaceAll("\\s+", " "));
            System.exit(2);
        }
    }

    /** The supervisor holds the other end of standard input, so even its kill -9 leaves no server behind. */
    private static void exitWhenInputEnds() {
        Thread watcher = new Thread(
                () -> {
                    try {
                        System.in.transferTo(OutputStream.nullOutputStream());
                    } catch (IOException e) {
                        LoggerFactory.getLogger(ApiApplication.class).warn("Lost the supervisor", e);
                    }
                    System.exit(0);
                },
                "supervisor-watch");
        watcher.setDaemon(true);
        watcher.start();
    }
}
