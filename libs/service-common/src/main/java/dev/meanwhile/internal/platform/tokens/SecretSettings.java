package dev.meanwhile.internal.platform.tokens;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param secret What every key derives from, 32 characters or more. The same on all replicas.
 * @param previousSecrets Secrets whose tokens are still accepted, so that a rotation ends none early.
 */
@ConfigurationProperties("meanwhile")
public record SecretSettings(
        @DefaultValue("") String secret, @DefaultValue List<String> previousSecrets) {

    public static final int MIN_LENGTH = 32;

    public SecretSettings {
        if (secret.length() < MIN_LENGTH) {
            throw new IllegalArgumentException("Set MEANWHILE_SECRET to " + MIN_LENGTH + " random characters or more.");
        }
    }

    @Override
    public String toString() {
        return "SecretSettings[hidden]";
    }
}
