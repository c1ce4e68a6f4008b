package dev.meanwhile.internal.testing;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.access.Operators;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.calls.ServiceTokens;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.platform.tokens.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.ConfigurableApplicationContext;

/** A service started as in production, but with a clock that stands still and with stand-ins for its neighbours. */
public final class RunningService implements AutoCloseable {

    public static final String SECRET = "a-secret-for-tests-0123456789abcdef";
    public static final String ADMIN_KEY = "an-admin-key-for-tests-0123456789ab";

    private static final Map<Class<?>, RunningService> shared = new ConcurrentHashMap<>();

    private final Service service;
    private final Class<?> main;
    private final TestClock clock;
    private final StubServices neighbours;
    private final Map<String, String> settings;
    private final String url;
    private final ConfigurableApplicationContext context;

    private RunningService(
            Service service, Class<?> main, TestClock clock, StubServices neighbours, Map<String, String> settings) {
        this.service = service;
        this.main = main;
        this.clock = clock;
        this.neighbours = neighbours;
        this.settings = settings;
        int port = freePort();
        url = "http://127.0.0.1:" + port;
        var all = new LinkedHashMap<>(Map.of(
                "server.port", Integer.toString(port),
                "server.address", "127.0.0.1",
                "server.shutdown", "immediate",
                "management.server.port", "0",
                "management.server.address", "127.0.0.1",
                "logging.level.root", "warn",
                "meanwhile.secret", SECRET,
                "meanwhile.admin-key", ADMIN_KEY));
        for (Service each : Service.values()) {
            all.put("meanwhile.urls." + each.name().toLowerCase(Locale.ROOT), each == service ? url : neighbours.url());
        }
        all.putAll(settings);
        context = service.application(main)
                .initializers(starting -> starting.getBeanFactory().registerSingleton("testClock", clock))
                .registerShutdownHook(false)
                .run(all.entrySet().stream().map(entry -> "--" + entry).toArray(String[]::new));
    }

    /** On a new database, unless a setting names one. Each setting is {@code name=value}. */
    public static RunningService start(Service service, Class<?> main, String... settings) {
        Map<String, String> all = merged(Map.of(), settings);
        all.computeIfAbsent("spring.datasource.url", ignored -> TestDatabase.create());
        return new RunningService(service, main, new TestClock(), new StubServices(), all);
    }

    /** One instance for all the tests of a module, since a start takes seconds. The first caller's settings count. */
    public static RunningService shared(Service service, Class<?> main, String... settings) {
        return shared.computeIfAbsent(main, ignored -> start(service, main, settings));
    }

    /** Another instance with the same database, clock and neighbours: a second replica or, after a close, a restart. */
    public RunningService replica(String... moreSettings) {
        return new RunningService(service, main, clock, neighbours, merged(settings, moreSettings));
    }

    public Caller anonymous() {
        return new Caller(url);
    }

    /** A new player whom only the token vouches for. account-service's own tests sign in instead. */
    public Session newSession() {
        return new Session(UUID.randomUUID(), UUID.randomUUID(), clock.instant());
    }

    /** Signs a token now, so call it again after moving the clock by an hour. */
    public Caller as(Session session) {
        return anonymous().bearing(bean(AccessTokens.class).issue(session));
    }

    public Caller admin() {
        return anonymous().bearing(ADMIN_KEY);
    }

    /** An operator whom the stand-in for account-service knows. */
    public Caller operator(Role role) {
        return anonymous().bearing(Operators.CREDENTIAL_PREFIX + role);
    }

    public Caller neighbour() {
        return anonymous().bearing(bean(ServiceTokens.class).issue());
    }

    public Caller management() {
        return new Caller("http://127.0.0.1:" + context.getEnvironment().getProperty("local.management.port"));
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    public ConfigurableApplicationContext context() {
        return context;
    }

    public Service service() {
        return service;
    }

    public TestClock clock() {
        return clock;
    }

    public StubServices neighbours() {
        return neighbours;
    }

    public String url() {
        return url;
    }

    @Override
    public void close() {
        context.close();
    }

    public static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, String> merged(Map<String, String> base, String... settings) {
        var merged = new LinkedHashMap<>(base);
        for (String setting : settings) {
            String[] nameAndValue = setting.split("=", 2);
            merged.put(nameAndValue[0], nameAndValue[1]);
        }
        return merged;
    }
}
