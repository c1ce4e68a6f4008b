package dev.meanwhile.internal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** What holds for every route of every service. Each service's tests extend it. */
public abstract class ServiceContract {

    protected abstract RunningService service();

    protected Caller player() {
        return service().as(service().newSession());
    }

    protected Caller operator(Role role) {
        return service().operator(role);
    }

    @Test
    void theOpenApiFilesListExactlyThePublicRoutes() {
        assertThat(described().map(route -> route.method() + " " + route.path()))
                .containsExactlyInAnyOrderElementsOf(served("/v1/", "/admin/").toList());
    }

    @Test
    void everyWriteTakesAnIdempotencyKeyOrIsKnownToBeSafeToRepeat() {
        List<String> keyed =
                served(ServiceContract::readsKey, "/v1/", "/admin/").toList();
        assertThat(described().filter(ApiDescription.Route::keyed).map(route -> route.method() + " " + route.path()))
                .as("the routes whose OpenAPI file lists the header")
                .containsExactlyInAnyOrderElementsOf(keyed);
        assertThat(served("/v1/", "/admin/"))
                .filteredOn(route -> !route.startsWith("GET ") && !keyed.contains(route))
                .as("writes that must use Idempotency.once, or be listed in SafeToRepeat with the reason")
                .isSubsetOf(SafeToRepeat.ROUTES);
    }

    @Test
    void anonymousAndForgedCallersAreRefused() {
        Caller forger = service().anonymous().bearing("eyJhbGciOiJub25lIn0.e30.");
        described().filter(route -> !route.access().equals("anyone")).forEach(route -> {
            call(service().anonymous(), route, "{}").isProblem(401, "missing_token");
            call(forger, route, "{}").isProblem(401, "invalid_token");
        });
    }

    @Test
    void adminRoutesTakeTheirRoleAndNoWeakerOne() {
        for (Role role : Role.values()) {
            described().filter(route -> route.access().equals(role.label())).forEach(route -> {
                call(player(), route, "{}").isProblem(403, "operators_only");
                Stream.of(Role.values())
                        .filter(weaker -> !weaker.includes(role))
                        .forEach(weaker -> call(operator(weaker), route, "{}").isProblem(403, "role_too_weak"));
                // Ending one's own sign-in is a route too, so each call has an operator of its own.
                assertThat(call(operator(role), route, "{").status())
                        .as(route.path())
                        .isNotIn(401, 403);
            });
        }
    }

    @Test
    void internalRoutesAreForServicesOnly() {
        served("/internal/").map(route -> route.split(" ", 2)).forEach(route -> {
            for (Caller caller : List.of(player(), service().admin())) {
                caller.send(route[0], concrete(route[1]), "{}").isProblem(401, "invalid_service_token");
            }
        });
    }

    @Test
    void noBodyCausesAServerError() {
        List<String> bodies =
                List.of("", "{", "null", "[]", "{}", "{\"surprise\": 1}", "[".repeat(99), " ".repeat(2 << 20) + "{}");
        described().filter(route -> !route.method().equals("GET")).forEach(route -> {
            for (String body : bodies) {
                Caller caller = route.path().startsWith("/admin/") ? service().admin() : player();
                Answer answer = call(caller.keyed(), route, body);
                assertThat(answer.status()).as(answer::toString).isLessThan(500);
            }
        });
    }

    @Test
    void healthAndMetricsAreOnTheManagementPortOnly() {
        service().management().get("/actuator/health/readiness").is(200);
        assertThat(service().management().get("/actuator/prometheus").text()).contains("meanwhile_outbox_age_seconds");
        service().anonymous().get("/actuator/prometheus").isProblem(404, "not_found");
        service().anonymous().get("/ready").is(200);
    }

    private Stream<ApiDescription.Route> described() {
        return ApiDescription.routes().stream()
                .filter(route -> route.service().equals(service().service().id()));
    }

    private Stream<String> served(String... prefixes) {
        return served(handler -> true, prefixes);
    }

    private Stream<String> served(Predicate<HandlerMethod> handledBy, String... prefixes) {
        var mapping = service().context().getBean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class);
        return mapping.getHandlerMethods().entrySet().stream()
                .filter(route -> handledBy.test(route.getValue()))
                .map(Map.Entry::getKey)
                .flatMap(info -> info.getPatternValues().stream()
                        .filter(path -> Stream.of(prefixes).anyMatch(path::startsWith))
                        .flatMap(path ->
                                info.getMethodsCondition().getMethods().stream().map(method -> method + " " + path)))
                .distinct();
    }

    private static boolean readsKey(HandlerMethod handler) {
        return Stream.of(handler.getMethod().getParameters())
                .map(parameter -> AnnotatedElementUtils.findMergedAnnotation(parameter, RequestHeader.class))
                .anyMatch(header -> header != null && header.name().equals(IdempotencyKey.HEADER));
    }

    private static Answer call(Caller caller, ApiDescription.Route route, String body) {
        return caller.send(
                route.method(), concrete(route.path()), route.method().equals("GET") ? null : body);
    }

    private static String concrete(String path) {
        return path.replaceAll("\\{[^}]+}", UUID.randomUUID().toString());
    }
}
