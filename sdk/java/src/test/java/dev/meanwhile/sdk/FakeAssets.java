package dev.meanwhile.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.davidehrmann.vcdiff.VCDiffEncoderBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.meanwhile.sdk.internal.Hashes;
import dev.meanwhile.sdk.internal.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.Signature;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The asset service's side of a sync, for one release that a test sets. */
final class FakeAssets {
    final Map<String, byte[]> blobs = new ConcurrentHashMap<>();
    volatile Consumer<JsonObject> beforeSigning = answer -> {};
    volatile KeyPair keys = newKeys();
    /** How many bytes of a blob get through before the connection is cut. */
    volatile int cutAfter = Integer.MAX_VALUE;

    private final FakeServer server;
    private final Map<String, String> patches = new ConcurrentHashMap<>();
    private volatile Map<String, String> release = Map.of();

    FakeAssets(FakeServer server) {
        this.server = server;
        server.on("/v1/assets/sync", this::sync);
        server.on("/v1/assets/key", call -> call.answer(200, Json.object("publicKey", publicKey())));
    }

    static KeyPair newKeys() {
        try {
            return KeyPairGenerator.getInstance("Ed25519").generateKeyPair();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    String publicKey() {
        return Base64.getEncoder().encodeToString(keys.getPublic().getEncoded());
    }

    void serve(Map<String, String> files) {
        var hashes = new TreeMap<String, String>();
        files.forEach((path, text) -> hashes.put(path, store(text.getBytes(UTF_8))));
        release = hashes;
    }

    /** Gives the patch's hash. */
    String offerPatch(String from, String to) throws IOException {
        var patch = new ByteArrayOutputStream();
        VCDiffEncoderBuilder.builder()
                .withDictionary(from.getBytes(UTF_8))
                .buildSimple()
                .encode(to.getBytes(UTF_8), patch);
        String hash = store(patch.toByteArray());
        patches.put(Hashes.of(from) + Hashes.of(to), hash);
        return hash;
    }

    List<FakeServer.Call> downloadsOf(String text) {
        return server.calls("/blobs/" + Hashes.of(text));
    }

    private String store(byte[] bytes) {
        String hash = Hashes.of(bytes);
        blobs.put(hash, bytes);
        server.on("/blobs/" + hash, call -> {
            byte[] blob = blobs.get(hash);
            String range = call.header("Range");
            int from = range == null ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
            call.exchange().sendResponseHeaders(range == null ? 200 : 206, blob.length - from);
            call.exchange().getResponseBody().write(blob, from, Math.min(cutAfter, blob.length - from));
            call.exchange().getResponseBody().flush();
            if (cutAfter < blob.length - from) {
                throw new IOException("Cut");
            }
        });
        return hash;
    }

    private void sync(FakeServer.Call call) throws Exception {
        JsonObject request = call.json();
        String digest = Hashes.of(release.toString());
        var download = new JsonArray();
        var remove = new JsonArray();
        if (request.has("shipped")) {
            JsonObject downloaded = request.getAsJsonObject("downloaded");
            release.forEach((path, hash) -> {
                String has = Json.text(downloaded, path, Json.text(request.getAsJsonObject("shipped"), path, ""));
                if (!has.equals(hash)) {
                    download.add(download(path, hash, has));
                }
            });
            downloaded.keySet().stream()
                    .filter(path -> !release.containsKey(path))
                    .forEach(remove::add);
        } else if (!Json.text(request, "digest", "").equals(digest)) {
            call.problem(409, "files_needed");
            return;
        }
        JsonObject answer =
                Json.object("releases", List.of(digest), "digest", digest, "groups", Map.of("price", "low"));
        answer.add("download", download);
        answer.add("remove", remove);
        answer.add("nonce", request.get("nonce"));
        answer.addProperty("requestSha256", Hashes.of(call.body()));
        beforeSigning.accept(answer);
        var signer = Signature.getInstance("Ed25519");
        signer.initSign(keys.getPrivate());
        signer.update(answer.toString().getBytes(UTF_8));
        call.with("Meanwhile-Signature", Base64.getEncoder().encodeToString(signer.sign()))
                .answer(200, answer);
    }

    private JsonObject download(String path, String hash, String base) {
        JsonObject file = blob(hash);
        file.addProperty("path", path);
        file.addProperty("sha256", hash);
        if (patches.containsKey(base + hash)) {
            file.add("patch", blob(patches.get(base + hash)));
            file.getAsJsonObject("patch").addProperty("base", base);
        }
        return file;
    }

    private JsonObject blob(String hash) {
        return Json.object("size", blobs.get(hash).length, "url", server.url() + "/blobs/" + hash);
    }
}
