package dev.meanwhile.internal.launcher.up;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.account.AccountService;
import dev.meanwhile.internal.asset.AssetService;
import dev.meanwhile.internal.city.CityService;
import dev.meanwhile.internal.gateway.GatewayService;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.realtime.RealtimeService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.json.JsonMapper;

/** Starts the five applications, each as it would start alone, and tells them where the others are. */
final class Services {
    /** A failed start is told in one sentence, and its stack trace goes to a file. */
    private static final String[] QUIET = {
        "logging.level.root=warn",
        "logging.level.dev.meanwhile=info",
        "logging.level.org.springframework.boot.SpringApplication=off",
        "logging.level.org.springframework.boot.diagnostics=off",
        "logging.level.org.springframework.boot.web.server.servlet.context=error",
        "logging.level.org.springframework.boot.web.server.reactive.context=error",
        "logging.level.org.springframework.boot.tomcat=off",
        "logging.include-application-name=false"
    };

    /** Whoever presses Ctrl-C should not wait minutes for a match in a forgotten tab. */
    private static final String SHORT_DRAIN = "meanwhile.worlds.drain=5s";

    /** Passed as arguments, which override the environment. What a user may set belongs among the defaults. */
    private final Map<String, Object> common = new LinkedHashMap<>();

    private final Map<String, ConfigurableApplicationContext> started = new ConcurrentSkipListMap<>();
    private final DataFolder folder;
    private final Ports ports;

    Services(DataFolder folder, Ports ports, List<Path> games, String database, String secret, String adminKey) {
        this.folder = folder;
        this.ports = ports;
        common.put("spring.datasource.url", database);
        common.put("meanwhile.secret", secret);
        common.put("meanwhile.admin-key", adminKey);
        common.put("server.address", Ports.LOOPBACK);
        common.put("management.server.address", Ports.LOOPBACK);
        common.put("management.server.port", 0);
        common.put(
                "management.metrics.system.diskspace.paths[0]",
                folder.resolve("").toAbsolutePath());
        for (int i = 0; i < games.size(); i++) {
            common.put(
                    "meanwhile.games[" + i + "]", games.get(i).toAbsolutePath().normalize());
        }
        for (Service service : Service.values()) {
            common.put(
                    "meanwhile.urls." + service.name().toLowerCase(Locale.ROOT),
                    "http://" + Ports.LOOPBACK + ":" + ports.of(service));
        }
    }

    void start(ShutdownStack running) throws IOException {
        try {
            // The gateway is first, so that /ready can say "not yet", and so that logging is set up by one thread.
            running.start(() -> run(
                    GatewayService.ID,
                    GatewayService.application(),
                    Map.of("server.address", ports.address(), "server.port", ports.gateway())));
            running.start(this::startBehindGateway);
        } catch (RuntimeException e) {
            throw StartFailure.explain(e, folder);
        }
        writeMetricsTargets();
        // Hands back the memory that starting took.
        System.gc();
    }

    private AutoCloseable startBehindGateway() {
        try {
            together(List.of(Service.values()), this::run);
            return this::stopBehindGateway;
        } catch (RuntimeException e) {
            stopBehindGateway();
            throw e;
        }
    }

    /** Rooms and cities stop first: their last moments still need the ledger and the rules. */
    private void stopBehindGateway() {
        Consumer<Service> stop = service ->
                Optional.ofNullable(started.get(service.id())).ifPresent(ConfigurableApplicationContext::close);
        together(List.of(Service.CITY, Service.REALTIME), stop);
        together(List.of(Service.ACCOUNT, Service.ASSET), stop);
    }

    private void run(Service service) {
        var own = new HashMap<String, Object>(Map.of("server.port", ports.of(service)));
        if (service == Service.CITY || service == Service.REALTIME) {
            Integer direct = service == Service.REALTIME ? ports.sockets() : null;
            own.put("meanwhile.socket.direct", direct != null);
            own.put("meanwhile.socket.port", requireNonNullElse(direct, 0));
            own.put("meanwhile.socket.address", direct == null ? Ports.LOOPBACK : ports.address());
            own.put("meanwhile.node.host", Ports.LOOPBACK);
        }
        Class<?> main = switch (service) {
            case ACCOUNT -> AccountService.class;
            case ASSET -> AssetService.class;
            case CITY -> CityService.class;
            case REALTIME -> RealtimeService.class;
        };
        run(service.id(), service.application(main), own);
    }

    private ConfigurableApplicationContext run(
            String id, SpringApplicationBuilder application, Map<String, Object> own) {
        var settings = new LinkedHashMap<>(common);
        settings.putAll(own);
        // One of Spring Cloud's listeners would set logging up afresh, under the feet of the other applications.
        SpringApplication spring = application.application();
        spring.setListeners(spring.getListeners().stream()
                .filter(listener -> !listener.getClass().getName().startsWith("org.springframework.cloud."))
                .toList());
        ConfigurableApplicationContext context = application
                .properties(QUIET)
                .properties(SHORT_DRAIN)
                .properties(Map.<String, Object>of(
                        "meanwhile.repair.folder", folder.resolve("repairers").toString(),
                        "meanwhile.mail.folder", folder.resolve("mail").toString()))
                .logStartupInfo(false)
                .registerShutdownHook(false)
                .run(settings.entrySet().stream().map(entry -> "--" + entry).toArray(String[]::new));
        started.put(id, context);
        return context;
    }

    /** In the form that Prometheus reads with {@code file_sd_configs}, since the ports differ at each start. */
    private void writeMetricsTargets() throws IOException {
        var groups = new ArrayList<Map<String, Object>>();
        started.forEach((id, context) -> {
            String target = Ports.LOOPBACK + ":" + context.getEnvironment().getProperty("local.management.port");
            groups.add(Map.of("targets", List.of(target), "labels", Map.of("service", id)));
        });
        folder.write("metrics-targets.json", JsonMapper.shared().writeValueAsString(groups));
    }

    /** Waits for all, even if one fails. */
    private static void together(List<Service> services, Consumer<Service> work) {
        CompletableFuture.allOf(services.stream()
                        .map(service -> CompletableFuture.runAsync(
                                () -> work.accept(service), task -> new Thread(task, service.id()).start()))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }
}
