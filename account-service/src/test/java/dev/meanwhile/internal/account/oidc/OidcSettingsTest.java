package dev.meanwhile.internal.account.oidc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class OidcSettingsTest {
    private static final String PREFIX = "MEANWHILE_OIDC_PROVIDERS_STUDIO_";

    @Test
    void providersComeFromTheEnvironment() {
        OidcSettings settings = bind(Map.of(PREFIX + "ISSUER", "https://id.example", PREFIX + "AUDIENCES", "ios, web"));

        assertThat(settings.providers())
                .isEqualTo(Map.of("studio", new OidcSettings.Provider("https://id.example", List.of("ios", "web"))));
    }

    @Test
    void aProviderWithNoAudienceStopsTheStart() {
        assertThatThrownBy(() -> bind(Map.of(PREFIX + "ISSUER", "https://id.example")))
                .rootCause()
                .hasMessageContaining("studio needs an issuer (a URL) and audiences");
    }

    private static OidcSettings bind(Map<String, Object> variables) {
        var environment = new SystemEnvironmentPropertySource("systemEnvironment", variables);
        return new Binder(ConfigurationPropertySources.from(environment))
                .bindOrCreate("meanwhile.oidc", OidcSettings.class);
    }
}
