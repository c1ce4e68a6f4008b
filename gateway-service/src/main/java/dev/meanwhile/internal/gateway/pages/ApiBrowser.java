package dev.meanwhile.internal.gateway.pages;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import tools.jackson.databind.json.JsonMapper;

/** The OpenAPI files, which the build copies from {@code docs/openapi}: listed for Swagger UI, and merged into one. */
@RestController
class ApiBrowser {
    record Description(String name, String url) {}

    record Descriptions(List<Description> urls) {}

    private static final Pattern SERVICE_AND_FEATURE = Pattern.compile(".*/(([^/]+)/([^/]+)\\.yaml)");

    private final List<Description> files = new ArrayList<>();

    /** Made when it is first asked for, which most gateways never are. */
    private final Mono<byte[]> merged;

    ApiBrowser(ResourcePatternResolver resources) throws IOException {
        merged = Mono.fromCallable(() -> JsonMapper.shared().writeValueAsBytes(MergedApi.of(resources)))
                .subscribeOn(Schedulers.boundedElastic())
                .cache();
        for (Resource file : resources.getResources("classpath*:static/openapi/*/*.yaml")) {
            Matcher path = SERVICE_AND_FEATURE.matcher(file.getURL().toString());
            if (path.matches()) {
                files.add(new Description(path.group(2) + ": " + path.group(3), path.group(1)));
            }
        }
        files.sort(Comparator.comparing(Description::name));
        files.add(new Description("The whole API", "/openapi.json"));
    }

    @GetMapping("/openapi.json")
    Mono<ResponseEntity<byte[]>> merged() {
        return merged.map(json ->
                ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(json));
    }

    @GetMapping("/openapi/files.json")
    Descriptions files() {
        return new Descriptions(files);
    }
}
