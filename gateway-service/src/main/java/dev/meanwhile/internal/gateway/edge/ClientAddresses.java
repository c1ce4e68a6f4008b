package dev.meanwhile.internal.gateway.edge;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.gateway.GatewaySettings;
import dev.meanwhile.internal.platform.problems.Problem;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;

/** Where a request comes from and where it was sent, believing forwarded headers only from trusted proxies. */
@Component
class ClientAddresses {
    private static final Pattern ORIGIN =
            Pattern.compile("https?://([A-Za-z0-9._-]{1,253}|\\[[0-9A-Fa-f:.]{2,45}])(:[0-9]{1,5})?");

    /** Some proxies add the client's port. */
    private static final Pattern WITH_PORT = Pattern.compile("(\\[.*]|[0-9.]+):[0-9]+");

    /** On an upgrade, Traefik names the socket's scheme. */
    private static final Map<String, String> HTTP_SCHEMES = Map.of("ws", "http", "wss", "https");

    private final List<IpSubnetFilterRule> proxies;
    private final @Nullable URI publicUrl;

    ClientAddresses(GatewaySettings settings) {
        proxies = settings.trustedProxies().stream().map(ClientAddresses::range).toList();
        publicUrl = settings.publicUrl();
    }

    /** The nearest hop that is not a trusted proxy: whatever stands before it in the header, the client wrote. */
    InetAddress client(ServerHttpRequest request) {
        InetAddress hop = peer(request);
        List<String> earlier = values(request, "X-Forwarded-For");
        for (int i = earlier.size() - 1; i >= 0 && isProxy(hop); i--) {
            Matcher withPort = WITH_PORT.matcher(earlier.get(i));
            InetAddress named = NetUtil.createInetAddressFromIpAddressString(
                    withPort.matches() ? withPort.group(1) : earlier.get(i));
            if (named == null) {
                break;
            }
            hop = named;
        }
        return hop;
    }

    String origin(ServerHttpRequest request) {
        if (publicUrl != null) {
            return publicUrl.getScheme() + "://" + publicUrl.getRawAuthority();
        }
        URI uri = request.getURI();
        String scheme = forwarded(request, "X-Forwarded-Proto", uri.getScheme()).toLowerCase(Locale.ROOT);
        String origin = HTTP_SCHEMES.getOrDefault(scheme, scheme) + "://"
                + forwarded(request, "X-Forwarded-Host", uri.getRawAuthority());
        if (!ORIGIN.matcher(origin).matches()) {
            throw Problem.malformed("invalid_host", "The request's host is not a host name or an address.");
        }
        return origin;
    }

    private String forwarded(ServerHttpRequest request, String header, String otherwise) {
        List<String> values = isProxy(peer(request)) ? values(request, header) : List.of();
        return values.isEmpty() ? otherwise : values.get(0);
    }

    private boolean isProxy(InetAddress address) {
        return proxies.stream().anyMatch(range -> range.matches(new InetSocketAddress(address, 0)));
    }

    private static InetAddress peer(ServerHttpRequest request) {
        return requireNonNull(request.getRemoteAddress()).getAddress();
    }

    private static List<String> values(ServerHttpRequest request, String header) {
        return request.getHeaders().getOrEmpty(header).stream()
                .flatMap(line -> Arrays.stream(line.split(",")))
                .map(String::strip)
                .toList();
    }

    private static IpSubnetFilterRule range(String text) {
        String[] parts = text.strip().split("/", 2);
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(parts[0]);
        if (address == null || (parts.length == 2 && !parts[1].matches("[0-9]{1,3}"))) {
            throw new IllegalArgumentException("A trusted proxy is like 10.1.2.3 or 10.0.0.0/8, not " + text + ".");
        }
        int bits = parts.length == 2 ? Integer.parseInt(parts[1]) : address.getAddress().length * Byte.SIZE;
        return new IpSubnetFilterRule(address, bits, IpFilterRuleType.ACCEPT);
    }
}
