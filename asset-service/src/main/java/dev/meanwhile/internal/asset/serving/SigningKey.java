package dev.meanwhile.internal.asset.serving;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Made once and kept in the database. Games in the stores pin it, so it must not follow the platform's secret. */
@Component
class SigningKey {
    static final String ALGORITHM = "Ed25519";

    private record Stored(byte[] privateKey, byte[] publicKey) {}

    private final PrivateKey privateKey;
    private final String publicKey;

    SigningKey(JdbcClient jdbc) throws GeneralSecurityException {
        KeyPair offered = KeyPairGenerator.getInstance(ALGORITHM).generateKeyPair();
        jdbc.sql("insert into signing_key (private_key, public_key) values (?, ?) on conflict do nothing")
                .params(offered.getPrivate().getEncoded(), offered.getPublic().getEncoded())
                .update();
        Stored stored = jdbc.sql("select private_key, public_key from signing_key")
                .query((row, number) -> new Stored(row.getBytes(1), row.getBytes(2)))
                .single();
        privateKey = KeyFactory.getInstance(ALGORITHM).generatePrivate(new PKCS8EncodedKeySpec(stored.privateKey()));
        publicKey = Base64.getEncoder().encodeToString(stored.publicKey());
    }

    String publicKey() {
        return publicKey;
    }

    String sign(byte[] body) {
        try {
            Signature signature = Signature.getInstance(ALGORITHM);
            signature.initSign(privateKey);
            signature.update(body);
            return Base64.getEncoder().encodeToString(signature.sign());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
