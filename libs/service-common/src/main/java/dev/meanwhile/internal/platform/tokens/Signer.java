package dev.meanwhile.internal.platform.tokens;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.MACVerifier;
import java.security.GeneralSecurityException;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Signs records as JWTs. Each purpose has its own key, so a token of one kind never passes for another. */
public final class Signer {

    private record Payloads<T>(long exp, T claims) {}

    /** The content of a genuine token. */
    public record Verified<T>(T claims, Instant expiresAt) {}

    private static final JsonMapper JSON = JsonMapper.shared();

    private final List<String> secrets;
    private final Clock clock;
    private final Map<String, List<byte[]>> keys = new ConcurrentHashMap<>();

    public Signer(SecretSettings settings, Clock clock) {
        this.secrets = Stream.concat(Stream.of(settings.secret()), settings.previousSecrets().stream())
                .toList();
        this.clock = clock;
    }

    /** 32 bytes for this purpose from each accepted secret, the current one first. */
    public List<byte[]> keys(String purpose) {
        return keys.computeIfAbsent(
                purpose,
                ignored ->
                        secrets.stream().map(secret -> derive(secret, purpose)).toList());
    }

    public String sign(String purpose, Record claims, Duration lifetime) {
        var payload = new Payloads<>(clock.instant().plus(lifetime).getEpochSecond(), claims);
        var token = new JWSObject(new JWSHeader(JWSAlgorithm.HS256), new Payload(JSON.writeValueAsString(payload)));
        try {
            token.sign(new MACSigner(keys(purpose).get(0)));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    /** Null if the token is malformed, forged or for another purpose. An expired one is for the caller to refuse. */
    public <T extends Record> @Nullable Verified<T> verify(String purpose, String token, Class<T> type) {
        JWSObject parsed = genuine(purpose, token);
        if (parsed == null) {
            return null;
        }
        Payloads<T> payload = JSON.readValue(
                parsed.getPayload().toBytes(), JSON.getTypeFactory().constructParametricType(Payloads.class, type));
        return new Verified<>(payload.claims(), Instant.ofEpochSecond(payload.exp()));
    }

    /** The claims of a genuine token that has not expired, or else null. */
    public <T extends Record> @Nullable T valid(String purpose, String token, Class<T> type) {
        Verified<T> verified = verify(purpose, token, type);
        return verified == null || hasExpired(verified) ? null : verified.claims();
    }

    public boolean hasExpired(Verified<?> token) {
        return clock.instant().isAfter(token.expiresAt());
    }

    private @Nullable JWSObject genuine(String purpose, String token) {
        try {
            JWSObject parsed = JWSObject.parse(token);
            for (byte[] key : keys(purpose)) {
                if (parsed.verify(new MACVerifier(key))) {
                    return parsed;
                }
            }
            return null;
        } catch (ParseException | JOSEException | RuntimeException malformed) {
            return null;
        }
    }

    private static byte[] derive(String secret, String purpose) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), mac.getAlgorithm()));
            return mac.doFinal(("meanwhile/" + purpose).getBytes(UTF_8));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
