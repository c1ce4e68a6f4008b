package dev.meanwhile.internal.platform.calls;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.problems.Problem;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.stereotype.Component;
import org.springframework.web.service.invoker.HttpServiceProxyFactory;

/**
 * Makes clients of other services from {@code @HttpExchange} interfaces. A client throws the service's refusal as the
 * same {@link Problem}, and its failure or silence as a 503. A method may shorten the wait for an answer with a
 * parameter {@code @RequestAttribute Duration timeout}.
 */
@Component
public class ServiceClients {
    static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(10);

    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);
    private static final int TRIES = 16;

    private final ServiceUrls urls;
    private final ServiceTokens tokens;
    private final Map<Service, ServiceTransport> transports = new EnumMap<>(Service.class);
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT_TIMEOUT)
            .build();

    ServiceClients(ServiceUrls urls, ServiceTokens tokens) {
        this.urls = urls;
        this.tokens = tokens;
        for (Service service : Service.values()) {
            transports.put(service, new ServiceTransport(service.id(), http, tokens, TRIES));
        }
    }

    /** Calls any replica of the service, which may get a call twice. */
    public <T> T client(Service service, Class<T> type) {
        return proxy(type, transport(service), urls.of(service));
    }

    /** For the routes that every service has. */
    public <T> Map<Service, T> clientOfEach(Class<T> type) {
        var clients = new EnumMap<Service, T>(Service.class);
        transports.keySet().forEach(service -> clients.put(service, client(service, type)));
        return clients;
    }

    /**
     * Calls the one replica that a method's {@code UriBuilderFactory} parameter names, once.
     *
     * @param name what a failure calls that replica
     */
    public <T> T replicaClient(String name, Class<T> type) {
        return proxy(type, new ServiceTransport(name, http, tokens, 1), null);
    }

    /** For the outbox, which has stored both the path and the body. The receiver may get it twice. */
    public byte[] postBytes(Service service, String path, byte[] json) {
        return transport(service)
                .send(HttpMethod.POST, urls.of(service).resolve(path), json, ANSWER_TIMEOUT)
                .body();
    }

    private ServiceTransport transport(Service service) {
        return requireNonNull(transports.get(service));
    }

    private static <T> T proxy(Class<T> type, ServiceTransport transport, @Nullable URI base) {
        return HttpServiceProxyFactory.builderFor(new JsonExchangeAdapter(transport, base))
                .build()
                .createClient(type);
    }
}
