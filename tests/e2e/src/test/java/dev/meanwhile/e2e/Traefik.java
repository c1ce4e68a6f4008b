package dev.meanwhile.e2e;

import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.InstalledPrograms;
import dev.meanwhile.internal.testing.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The installed Traefik, with one route to a platform and otherwise its defaults. */
record Traefik(Platform.Background server, String url) implements AutoCloseable {

    static Traefik before(Platform platform, Path folder) throws IOException {
        InstalledPrograms.require("traefik");
        Path routes = Files.writeString(folder.resolve("routes.yml"), """
                http:
                  routers:
                    game: {rule: "PathPrefix(`/`)", service: gateway}
                  services:
                    gateway: {loadBalancer: {servers: [{url: "%s"}]}}
                """.formatted(platform.url()));
        String address = "127.0.0.1:" + RunningService.freePort();
        Path log = folder.resolve("traefik.log");
        Process process = new ProcessBuilder(
                        "traefik",
                        "--entrypoints.web.address=" + address,
                        "--providers.file.filename=" + routes,
                        "--global.checknewversion=false",
                        "--global.sendanonymoususage=false")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        return new Traefik(new Platform.Background(process, log), "http://" + address);
    }

    void awaitReady() {
        await().atMost(Platform.PATIENCE)
                .ignoreExceptions()
                .until(() -> new Caller(url).get("/ready").status() == 200);
    }

    @Override
    public void close() {
        server.close();
    }
}
