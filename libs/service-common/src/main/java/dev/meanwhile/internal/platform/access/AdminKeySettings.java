package dev.meanwhile.internal.platform.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.platform.tokens.SecretSettings;
import java.security.MessageDigest;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param adminKey An admin's API key, 32 characters or more. The same on all replicas. */
@ConfigurationProperties("meanwhile")
public record AdminKeySettings(@DefaultValue("") String adminKey) {

    public AdminKeySettings {
        if (adminKey.length() < SecretSettings.MIN_LENGTH) {
            throw new IllegalArgumentException(
                    "Set MEANWHILE_ADMIN_KEY to " + SecretSettings.MIN_LENGTH + " random characters or more.");
        }
    }

    public boolean matches(String credential) {
        return MessageDigest.isEqual(adminKey.getBytes(UTF_8), credential.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return "AdminKeySettings[hidden]";
    }
}
