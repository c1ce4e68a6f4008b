package dev.meanwhile.internal.launcher.up;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.platform.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the platform listens. A port that cannot be had is refused here, before anything slow has started. */
final class Ports {
    static final String LOOPBACK = "127.0.0.1";

    private static final int HIGHEST = 65_535;

    private final String host;
    private final InetAddress address;
    private final int gateway;
    private final @Nullable Integer sockets;
    private final Map<Service, Integer> services = new EnumMap<>(Service.class);

    Ports(String host, int gateway, @Nullable Integer sockets) throws IOException {
        this.host = host;
        this.address = local(host);
        this.gateway = gateway;
        this.sockets = sockets;
        // All are held together, so that no two are the same.
        var held = new ArrayList<ServerSocket>();
        try {
            held.add(claim(gateway, "--port"));
            if (sockets != null) {
                held.add(claim(sockets, "--socket-port"));
            }
            for (Service service : Service.values()) {
                var free = new ServerSocket(0, 1, InetAddress.getAllByName(LOOPBACK)[0]);
                held.add(free);
                services.put(service, free.getLocalPort());
            }
        } finally {
            for (ServerSocket socket : held) {
                socket.close();
            }
        }
    }

    String address() {
        return address.getHostAddress();
    }

    /** An address at which this machine reaches whatever listens on {@link #address}. */
    String reachableHost() {
        if (address.isAnyLocalAddress()) {
            return LOOPBACK;
        }
        return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    }

    String url() {
        return "http://" + reachableHost() + ":" + gateway;
    }

    int gateway() {
        return gateway;
    }

    @Nullable
    Integer sockets() {
        return sockets;
    }

    int of(Service service) {
        return requireNonNull(services.get(service));
    }

    private ServerSocket claim(int port, String option) {
        if (port < 1 || port > HIGHEST) {
            throw new Failure(Failure.USAGE, option + " takes a number from 1 to " + HIGHEST + ", not " + port + ".");
        }
        try {
            return new ServerSocket(port, 1, address);
        } catch (IOException e) {
            throw new Failure("Port %d cannot be used (%s): free it, or choose another with %s."
                    .formatted(port, e.getMessage(), option));
        }
    }

    private static InetAddress local(String host) {
        try (var probe = new ServerSocket(0, 1, InetAddress.getByName(host))) {
            return probe.getInetAddress();
        } catch (IOException e) {
            throw new Failure(
                    Failure.USAGE, host + " is not an address of this machine: give --host one that is, or 0.0.0.0.");
        }
    }
}
