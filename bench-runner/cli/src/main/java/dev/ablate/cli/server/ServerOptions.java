package dev.ablate.cli.server;

import dev.ablate.cli.CommandException;
import dev.ablate.cli.Console;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the API listens and keeps its data. */
final class ServerOptions {
    @Option(names = "--port", paramLabel = "N", description = "The port; 0 takes a free one. Default: 8080.")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on. Default: 127.0.0.1, this machine alone.")
    private String host = "127.0.0.1";

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder for the database, token and logs. Default: ~/.ablate.")
    private @Nullable Path data;

    DataFolder openData(Console console) throws IOException {
        return DataFolder.open(data == null ? DataFolder.defaultPath(console) : console.resolve(data));
    }

    /** Tries the port now, which takes a moment, while the API would take seconds to find it taken. */
    InetSocketAddress freeAddress() throws IOException, InterruptedException {
        if (port < 0 || port > 65_535) {
            throw CommandException.unusable("--port must be from 0 to 65535");
        }
        InetSocketAddress address = new InetSocketAddress(host, port);
        if (address.isUnresolved()) {
            throw CommandException.unusable("--host " + host + " is not a known address");
        }
        // The API of an Ablate that was just killed lets go of its port within moments.
        for (int tries = 1; ; tries++) {
            try (ServerSocket probe = new ServerSocket()) {
                probe.bind(address);
                return new InetSocketAddress(address.getAddress(), probe.getLocalPort());
            } catch (BindException e) {
                if (tries == 20) {
                    throw CommandException.unusable("cannot listen on port " + port + " of " + host + " ("
                            + e.getMessage() + "); choose another with --port");
                }
                Thread.sleep(100);
            }
        }
    }
}
