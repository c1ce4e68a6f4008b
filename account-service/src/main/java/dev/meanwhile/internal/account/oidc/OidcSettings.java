package dev.meanwhile.internal.account.oidc;

import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param providers The OpenID Connect providers that players may link, by name. Each has an issuer (its URL) and
 *     audiences (the game's client ids there).
 */
@ConfigurationProperties("meanwhile.oidc")
record OidcSettings(@DefaultValue Map<String, Provider> providers) {
    record Provider(
            @DefaultValue("") String issuer, @DefaultValue List<String> audiences) {}

    OidcSettings {
        providers.forEach((name, provider) -> {
            if (name.equals("email")) {
                throw new IllegalArgumentException("An OpenID Connect provider cannot be named email.");
            }
            if (!provider.issuer().matches("https?://\\S+")
                    || provider.audiences().isEmpty()) {
                throw new IllegalArgumentException(
                        "The OpenID Connect provider " + name + " needs an issuer (a URL) and audiences.");
            }
        });
    }
}
