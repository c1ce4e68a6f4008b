package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.asset.AssetService;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.testing.RunningService;
import java.util.Map;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.client.RestClient;
import tools.jackson.databind.JsonNode;

/** An asset-service with a database of its own. Calls are plain, since checking each answer would flatter a ratio. */
final class AssetPlatform implements AutoCloseable {

    private final RunningService service = RunningService.start(Service.ASSET, AssetService.class);
    private final RestClient admin = client(RunningService.ADMIN_KEY);
    private final RestClient player = client(service.bean(AccessTokens.class).issue(service.newSession()));

    JdbcClient database() {
        return service.bean(JdbcClient.class);
    }

    JsonNode admin(HttpMethod method, String path, Object body) {
        return Json.STRICT.readTree(call(admin, method, "/admin/v1" + path, Json.STRICT.writeValueAsBytes(body)));
    }

    JsonNode get(String path) {
        return Json.STRICT.readTree(
                requireNonNull(admin.get().uri("/admin/v1" + path).retrieve().body(byte[].class)));
    }

    String upload(String text) {
        String hash = Sha256.of(text);
        call(admin, HttpMethod.PUT, "/admin/v1/blobs/" + hash, text.getBytes(UTF_8));
        return hash;
    }

    void ship(String name, Map<String, String> files, double percent) {
        admin(HttpMethod.POST, "/releases", Map.of("name", name, "files", files));
        admin(HttpMethod.PUT, "/releases/" + name + "/rollout", Map.of("percent", percent));
    }

    byte[] sync(byte[] request) {
        return call(player, HttpMethod.POST, "/v1/assets/sync", request);
    }

    @Override
    public void close() {
        service.close();
    }

    private RestClient client(String token) {
        return RestClient.builder()
                .baseUrl(service.url())
                .defaultHeaders(headers -> headers.setBearerAuth(token))
                .build();
    }

    private static byte[] call(RestClient client, HttpMethod method, String path, byte[] body) {
        return requireNonNull(client.method(method)
                .uri(path)
                .contentType(MediaType.APPLICATION_JSON)
                .body(body)
                .retrieve()
                .body(byte[].class));
    }
}
