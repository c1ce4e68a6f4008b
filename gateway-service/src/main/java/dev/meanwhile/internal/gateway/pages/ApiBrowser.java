package dev.meanwhile.internal.gateway.pages;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Swagger UI over the OpenAPI files, which the build copies from {@code docs/openapi}. */
@RestController
class ApiBrowser {
    record Description(String name, String url) {}

    record Descriptions(List<Description> urls) {}

    private static final Pattern SERVICE_AND_FEATURE = Pattern.compile(".*/(([^/]+)/([^/]+)\\.yaml)");

    private final List<Description> files = new ArrayList<>();

    ApiBrowser(ResourcePatternResolver resources) throws IOException {
        for (Resource file : resources.getResources("classpath*:static/openapi/*/*.yaml")) {
            Matcher path = SERVICE_AND_FEATURE.matcher(file.getURL().toString());
            if (path.matches()) {
                files.add(new Description(path.group(2) + ": " + path.group(3), path.group(1)));
            }
        }
        files.sort(Comparator.comparing(Description::name));
    }

    @GetMapping({"/", "/openapi"})
    ResponseEntity<Void> entrance() {
        return ResponseEntity.status(HttpStatus.FOUND)
                .location(URI.create("/openapi/"))
                .build();
    }

    @GetMapping(path = "/openapi/", produces = MediaType.TEXT_HTML_VALUE)
    Resource page() {
        return new ClassPathResource("static/openapi/index.html");
    }

    @GetMapping("/openapi/files.json")
    Descriptions files() {
        return new Descriptions(files);
    }
}
