package dev.meanwhile.internal.gateway.pages;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;
import org.springframework.util.StringUtils;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Merges the OpenAPI files into one that refers to no other, since a generator makes one client from one file. */
final class MergedApi {
    private static final String COMMON = "../common.yaml";

    private final ObjectNode api = JsonMapper.shared().createObjectNode();

    private MergedApi() {
        api.put("openapi", "3.0.3");
        api.putObject("info").put("title", "Meanwhile").put("version", "v1");
        api.putArray("servers").addObject().put("url", "/");
        api.putArray("security").addObject().putArray("bearer");
        api.putObject("paths");
    }

    /** Throws if two files define one name differently. */
    static ObjectNode of(ResourcePatternResolver resources) {
        try {
            var merged = new MergedApi();
            merged.add(resources.getResource("classpath:static/openapi/common.yaml"));
            Resource[] files = resources.getResources("classpath*:static/openapi/*/*.yaml");
            Arrays.sort(files, Comparator.comparing(Resource::getDescription));
            for (Resource file : files) {
                merged.add(file);
            }
            return merged.api;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(Resource file) throws IOException {
        String name = StringUtils.stripFilenameExtension(String.valueOf(file.getFilename()));
        JsonNode content;
        try (InputStream yaml = file.getInputStream()) {
            content = JsonMapper.shared().valueToTree(new Yaml().<Map<String, Object>>load(yaml));
        }
        for (JsonNode reference : content.findParents("$ref")) {
            ((ObjectNode) reference)
                    .put("$ref", reference.path("$ref").asString().replace(COMMON, ""));
        }
        // Generators make a class for each tag.
        for (JsonNode operation : content.path("paths").findParents("operationId")) {
            ((ObjectNode) operation).putArray("tags").add(name);
        }
        copy(content.path("paths"), api.withObjectProperty("paths"), name);
        for (Map.Entry<String, JsonNode> kind : content.path("components").properties()) {
            copy(kind.getValue(), api.withObjectProperty("components").withObjectProperty(kind.getKey()), name);
        }
    }

    private static void copy(JsonNode from, ObjectNode to, String file) {
        from.forEachEntry((name, definition) -> {
            JsonNode earlier = to.putIfAbsent(name, definition);
            boolean refersToEarlier = definition.path("$ref").asString("").endsWith("/" + name);
            if (earlier != null && !earlier.equals(definition) && !refersToEarlier) {
                throw new IllegalStateException(file + ".yaml defines " + name + " differently from another file");
            }
        });
    }
}
