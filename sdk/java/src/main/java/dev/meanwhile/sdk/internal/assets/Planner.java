package dev.meanwhile.sdk.internal.assets;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.internal.Hashes;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Reply;
import dev.meanwhile.sdk.internal.Session;
import java.util.List;
import java.util.UUID;
import okio.ByteString;
import org.bouncycastle.math.ec.rfc8032.Ed25519;

/** Asks what to fetch and remove, and believes only an answer that is signed, new and to the very request it sent. */
final class Planner {
    private static final String SIGNATURE = "Meanwhile-Signature";

    private final Session session;
    private final List<String> pinnedKeys;
    private String serversKey = "";

    Planner(Session session, List<String> pinnedKeys) {
        this.session = session;
        this.pinnedKeys = pinnedKeys;
    }

    Plan ask(JsonObject request) {
        String nonce = UUID.randomUUID().toString();
        request.addProperty("nonce", nonce);
        Reply reply = session.post(request, "/v1/assets/sync");
        Plan plan = reply.as(Plan.class);
        String sent = Hashes.of(Json.GSON.toJson(request));
        if (!isSigned(reply) || !nonce.equals(plan.nonce()) || !sent.equals(plan.requestSha256())) {
            throw new MeanwhileException(
                    "bad_signature", "The answer to the sync was not signed for this request with the asset key.");
        }
        plan.download().forEach(file -> DownloadFolder.checkPath(file.path()));
        return plan;
    }

    private boolean isSigned(Reply reply) {
        if (!pinnedKeys.isEmpty()) {
            return pinnedKeys.stream().anyMatch(key -> isSigned(reply, key));
        }
        if (isSigned(reply, serversKey)) {
            return true;
        }
        serversKey = Json.text(session.get("/v1/assets/key").json(), "publicKey", "");
        return isSigned(reply, serversKey);
    }

    private static boolean isSigned(Reply reply, String publicKey) {
        ByteString key = ByteString.decodeBase64(publicKey);
        ByteString signature =
                ByteString.decodeBase64(String.valueOf(reply.headers().get(SIGNATURE)));
        if (key == null || key.size() < Ed25519.PUBLIC_KEY_SIZE) {
            return false;
        }
        if (signature == null || signature.size() != Ed25519.SIGNATURE_SIZE) {
            return false;
        }
        // The X.509 form of a key ends with the raw one.
        int keyStart = key.size() - Ed25519.PUBLIC_KEY_SIZE;
        byte[] body = reply.body();
        return Ed25519.verify(signature.toByteArray(), 0, key.toByteArray(), keyStart, body, 0, body.length);
    }
}
