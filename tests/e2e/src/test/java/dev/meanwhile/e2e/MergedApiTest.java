package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.testing.ApiDescription;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** {@code /openapi.json}, as read by the parser inside OpenAPI Generator. */
class MergedApiTest {
    private final JsonNode json =
            Platform.shared().anonymous().get("/openapi.json").ok();
    private final SwaggerParseResult parsed = new OpenAPIV3Parser().readContents(json.toString());

    @Test
    void isValidAndRefersOnlyToItself() {
        assertThat(parsed.getMessages()).isEmpty();
        assertThat(json.findValues("$ref"))
                .isNotEmpty()
                .extracting(JsonNode::asString)
                .allSatisfy(reference -> {
                    assertThat(reference).startsWith("#/");
                    assertThat(json.at(reference.substring(1)).isObject())
                            .as(reference)
                            .isTrue();
                });
    }

    @Test
    void hasEveryRouteUnderANameOfItsOwn() {
        Map<String, Operation> operations = new TreeMap<>();
        parsed.getOpenAPI()
                .getPaths()
                .forEach((path, item) -> item.readOperationsMap()
                        .forEach((method, operation) -> operations.put(method + " " + path, operation)));

        assertThat(operations.keySet())
                .containsExactlyInAnyOrderElementsOf(ApiDescription.routes().stream()
                        .map(route -> route.method() + " " + route.path())
                        .toList());
        operations.forEach((route, operation) -> {
            assertThat(operation.getOperationId()).as(route).matches("[a-z][A-Za-z]+");
            assertThat(operation.getTags()).as(route).hasSize(1);
        });
        assertThat(operations.values()).extracting(Operation::getOperationId).doesNotHaveDuplicates();
    }
}
