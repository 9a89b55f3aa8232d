package dev.ablate.runner;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param name unique among a server's runners, and the same after a restart
 * @param work the runner's own folder
 * @param machine tells this machine's series from those of others with the same hardware
 * @param home the build whose VM is measured
 * @param cacheBytes the limit on its builds of commits
 */
@ConfigurationProperties("ablate")
record RunnerSettings(
        URI url,
        String token,
        String name,
        @DefaultValue List<String> labels,
        Path work,
        @Nullable String machine,
        Path home,
        @Nullable Long cacheBytes) {}
