package dev.ablate.api.access;

import java.util.Locale;
import java.util.Map;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Installs the first admin's and runner's tokens, which come from the settings. A new value revokes the old one. */
@Component
class SettingsTokens implements SmartInitializingSingleton {
    private static final int SHORTEST = 32;

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Map<Role, String> secrets;

    SettingsTokens(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            @Value("${ablate.admin-token:}") String admin,
            @Value("${ablate.runner-token:}") String runner) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.secrets = Map.of(Role.ADMIN, admin.strip(), Role.RUNNER, runner.strip());
        if (!admin.isBlank() && admin.equals(runner)) {
            throw new IllegalArgumentException("ABLATE_RUNNER_TOKEN must differ from ABLATE_ADMIN_TOKEN");
        }
    }

    @Override
    public void afterSingletonsInstantiated() {
        transactions.executeWithoutResult(unused -> {
            // Replicas may start together.
            jdbc.sql("lock table token in share row exclusive mode").update();
            secrets.forEach(this::install);
        });
    }

    private void install(Role role, String secret) {
        if (!secret.isEmpty() && secret.length() < SHORTEST) {
            throw new IllegalArgumentException("ABLATE_" + role + "_TOKEN needs at least " + SHORTEST + " characters");
        }
        jdbc.sql("delete from token where from_settings and role = ? and hash <> ?")
                .params(role.name(), Secrets.hash(secret))
                .update();
        if (!secret.isEmpty()) {
            jdbc.sql(
                            "insert into token (name, hash, role, from_settings) values (?, ?, ?, true) on conflict do nothing")
                    .params(role.name().toLowerCase(Locale.ROOT), Secrets.hash(secret), role.name())
                    .update();
        }
    }
}
