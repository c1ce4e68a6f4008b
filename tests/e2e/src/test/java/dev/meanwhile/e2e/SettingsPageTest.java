package dev.meanwhile.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The tables of {@code docs/reference/settings.md} come from the code. {@code .ci/update-settings} rewrites them. */
class SettingsPageTest {
    private static final Path PAGE = Platform.CHECKOUT.resolve("docs/reference/settings.md");
    private static final String MARKER = "<!-- What follows is generated from the code by .ci/update-settings. -->\n";

    /** By the package under {@code dev.meanwhile.internal} that declares the setting. */
    private static final List<Map.Entry<String, String>> SECTIONS = List.of(
            Map.entry("platform", "Shared by the services"),
            Map.entry("gateway", "gateway-service"),
            Map.entry("account", "account-service"),
            Map.entry("asset", "asset-service"),
            Map.entry("host", "city-service and realtime-service"),
            Map.entry("city", "city-service"),
            Map.entry("realtime", "realtime-service"));

    @Test
    void everySettingIsExplainedAndHasASection() throws IOException {
        assertThat(settings().values()).isNotEmpty().allSatisfy(setting -> {
            assertThat(setting.path("description").asString(""))
                    .as(setting.toString())
                    .isNotBlank();
            assertThat(SECTIONS).anyMatch(section -> isIn(section.getKey(), setting));
        });
    }

    @Test
    void thePageIsTrue() throws IOException, ReflectiveOperationException {
        String page = Files.readString(PAGE);
        String expected = page.substring(0, page.indexOf(MARKER)) + MARKER + tables() + "\n## Fixed limits\n\n"
                + FixedLimits.table();
        if (Boolean.getBoolean("update-settings")) {
            Files.writeString(PAGE, expected);
        }
        assertThat(PAGE).as("Run .ci/update-settings").usingCharset(UTF_8).hasContent(expected);
    }

    private static String tables() throws IOException {
        var text = new StringBuilder();
        Collection<JsonNode> settings = settings().values();
        for (var section : SECTIONS) {
            String rows = settings.stream()
                    .filter(setting -> isIn(section.getKey(), setting))
                    .map(SettingsPageTest::row)
                    .collect(Collectors.joining());
            if (!rows.isEmpty()) {
                text.append(
                        "\n## " + section.getValue() + "\n\n| Setting | Default | Meaning |\n|---|---|---|\n" + rows);
            }
        }
        return text.toString();
    }

    private static String row(JsonNode setting) {
        JsonNode given = setting.path("defaultValue");
        String byDefault = given.isArray()
                ? given.valueStream().map(JsonNode::asString).collect(Collectors.joining(","))
                : given.asString("");
        String meaning = setting.path("description")
                .asString("")
                .replaceAll("\\{@\\w+ ([^}]*)}", "`$1`")
                .replaceAll("\\s+", " ")
                .replace("|", "\\|");
        return "| `%s` | %s | %s |\n"
                .formatted(setting.path("name").asString(), byDefault.isEmpty() ? "" : "`" + byDefault + "`", meaning);
    }

    private static boolean isIn(String module, JsonNode setting) {
        return setting.path("sourceType").asString().startsWith("dev.meanwhile.internal." + module + ".");
    }

    private static SortedMap<String, JsonNode> settings() throws IOException {
        var settings = new TreeMap<String, JsonNode>();
        for (URL file : Collections.list(
                SettingsPageTest.class.getClassLoader().getResources("META-INF/spring-configuration-metadata.json"))) {
            try (InputStream json = file.openStream()) {
                for (JsonNode setting : JsonMapper.shared().readTree(json).path("properties")) {
                    String name = setting.path("name").asString();
                    if (name.startsWith("meanwhile.")) {
                        settings.put(name + " " + setting.path("sourceType"), setting);
                    }
                }
            }
        }
        return settings;
    }
}
