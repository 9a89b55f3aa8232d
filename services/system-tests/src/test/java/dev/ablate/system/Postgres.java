package dev.ablate.system;

import dev.ablate.api.database.EmbeddedDatabase;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** A PostgreSQL that is external to the services under test. */
final class Postgres implements AutoCloseable {
    private final EmbeddedDatabase server;

    Postgres(Path folder) {
        server = EmbeddedDatabase.start(folder);
    }

    /** As HOST:PORT. */
    String address() {
        return URI.create(server.getJdbcUrl().substring("jdbc:".length())).getAuthority();
    }

    /** Replaces any of these names. */
    void create(String database, String user, String password) throws SQLException {
        execute(
                "postgres",
                server.getUsername(),
                server.getPassword(),
                "drop database if exists " + database + " with (force)",
                "drop role if exists " + user,
                "create role " + user + " login password '" + password + "'",
                "create database " + database + " owner " + user);
    }

    String url(String database) {
        return "jdbc:postgresql://" + address() + "/" + database;
    }

    void execute(String database, String user, String password, String... scripts) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url(database), user, password);
                Statement statement = connection.createStatement()) {
            for (String script : scripts) {
                statement.execute(script);
            }
        }
    }

    @Override
    public void close() {
        server.close();
    }
}
