package dev.ablate.api.changes;

import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.stream.Stream;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/** The server's own machine and network, which an admin of one project must not make it call. */
final class InternalHosts {
    static final String REFUSAL =
            "That address is on the server's own machine or network. Only an admin of the whole server may set such a webhook.";

    /** The private ranges that {@link InetAddress} has no question for: "this network", shared space, and IPv6's own. */
    private static final String[] FURTHER_RANGES = {"0.0.0.0/8", "100.64.0.0/10", "fc00::/7"};

    private InternalHosts() {}

    /** A name that the server cannot look up is left to its proxy, if it has one. */
    static boolean holds(URI url) {
        try {
            return Stream.of(InetAddress.getAllByName(url.getHost())).anyMatch(InternalHosts::isInternal);
        } catch (UnknownHostException e) {
            return false;
        }
    }

    static boolean isInternal(InetAddress address) {
        return address.isAnyLocalAddress()
                || address.isLoopbackAddress()
                || address.isLinkLocalAddress()
                || address.isSiteLocalAddress()
                || Stream.of(FURTHER_RANGES)
                        .anyMatch(range -> new IpAddressMatcher(range).matches(address.getHostAddress()));
    }
}
