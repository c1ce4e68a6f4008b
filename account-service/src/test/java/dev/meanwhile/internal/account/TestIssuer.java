package dev.meanwhile.internal.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.testing.StubServices;
import java.util.Date;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;

/** An OpenID Connect provider on loopback. */
public final class TestIssuer {
    public static final String AUDIENCE = "our-game";

    private final StubServices server = new StubServices();
    private final AtomicInteger fetches = new AtomicInteger();
    private volatile RSAKey key;
    private volatile boolean down;

    TestIssuer() {
        server.on("/.well-known/openid-configuration", call -> Map.of("issuer", url(), "jwks_uri", url() + "/keys"));
        server.on("/keys", call -> {
            fetches.incrementAndGet();
            if (down) {
                throw Problem.unavailable("down", "The issuer is down.");
            }
            return new JWKSet(key()).toString(true).getBytes(UTF_8);
        });
    }

    public String url() {
        return server.url();
    }

    public JWTClaimsSet.Builder claims(String subject) {
        return new JWTClaimsSet.Builder()
                .issuer(url())
                .audience(AUDIENCE)
                .subject(subject)
                .expirationTime(Date.from(Accounts.service().clock().instant().plusSeconds(600)));
    }

    public String token(String subject) {
        return sign(claims(subject), key());
    }

    public synchronized RSAKey key() {
        if (key == null) {
            rotate();
        }
        return key;
    }

    public void rotate() {
        key = newKey(UUID.randomUUID().toString());
    }

    public void setDown(boolean down) {
        this.down = down;
    }

    public int fetches() {
        return fetches.get();
    }

    public static RSAKey newKey(String id) {
        try {
            return new RSAKeyGenerator(2048).keyID(id).generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String sign(JWTClaimsSet.Builder claims, RSAKey key) {
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build(), claims.build());
        try {
            token.sign(new RSASSASigner(key));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }
}
