package dev.meanwhile.internal.testing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.atlassian.oai.validator.OpenApiInteractionValidator;
import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.model.SimpleResponse;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.ParseOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.util.AntPathMatcher;

/** The OpenAPI files under {@code docs/openapi}, where each service has a folder. */
public final class ApiDescription {

    /**
     * @param access {@code anyone}, {@code player}, or the weakest role: the operation's {@code x-access}
     * @param keyed whether it lists the header {@code Idempotency-Key}
     */
    public record Route(
            String service,
            String method,
            String path,
            String access,
            boolean keyed,
            OpenApiInteractionValidator file) {}

    private static final AntPathMatcher PATHS = new AntPathMatcher();
    private static final List<Route> ROUTES = read(Path.of(System.getProperty("checkout", "../.."), "docs", "openapi"));

    private ApiDescription() {}

    public static List<Route> routes() {
        return ROUTES;
    }

    /** Fails if the answer to a described route is not as described. */
    static void check(Answer answer) {
        String method = answer.response().request().method();
        String path = answer.response().uri().getRawPath();
        ROUTES.stream()
                .filter(route -> route.method().equals(method) && PATHS.match(route.path(), path))
                .min(Comparator.comparing(Route::path, PATHS.getPatternComparator(path)))
                .ifPresent(route -> {
                    var response =
                            SimpleResponse.Builder.status(answer.status()).withBody(answer.bytes());
                    answer.response().headers().map().forEach(response::withHeader);
                    var report = route.file().validateResponse(path, Request.Method.valueOf(method), response.build());
                    assertThat(report.hasErrors())
                            .as(() -> answer + ", which its OpenAPI file does not allow: " + report.getMessages())
                            .isFalse();
                });
    }

    private static List<Route> read(Path folder) {
        try (Stream<Path> files = Files.find(
                folder, 2, (file, attributes) -> attributes.isRegularFile() && !folder.equals(file.getParent()))) {
            return files.flatMap(file -> routesOf(file).stream()).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Route> routesOf(Path file) {
        var options = new ParseOptions();
        options.setResolve(true);
        options.setResolveFully(true);
        var result = new OpenAPIV3Parser()
                .readLocation(file.toAbsolutePath().normalize().toString(), null, options);
        assertThat(result.getMessages()).as(file.toString()).isEmpty();
        OpenAPI api = result.getOpenAPI();
        var validator = OpenApiInteractionValidator.createFor(api).build();
        String service = requireNonNull(file.getParent()).getFileName() + "-service";
        var routes = new ArrayList<Route>();
        api.getPaths()
                .forEach((path, item) -> item.readOperationsMap()
                        .forEach((method, operation) -> routes.add(new Route(
                                service, method.name(), path, access(operation), keyed(operation), validator))));
        return routes;
    }

    private static boolean keyed(Operation operation) {
        return operation.getParameters() != null
                && operation.getParameters().stream()
                        .anyMatch(parameter -> IdempotencyKey.HEADER.equals(parameter.getName()));
    }

    private static String access(Operation operation) {
        return String.valueOf(
                requireNonNullElse(operation.getExtensions(), Map.of()).get("x-access"));
    }
}
