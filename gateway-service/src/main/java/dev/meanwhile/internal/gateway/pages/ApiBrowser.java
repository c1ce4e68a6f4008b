package dev.meanwhile.internal.gateway.pages;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;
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

    @GetMapping("/openapi/files.json")
    Descriptions files() {
        return new Descriptions(files);
    }
}
