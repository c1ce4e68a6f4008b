package dev.meanwhile.internal.asset.releases;

import dev.meanwhile.internal.platform.web.Page;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ServerFileController {
    private final FileListValidator validator;

    ServerFileController(FileListValidator validator) {
        this.validator = validator;
    }

    @GetMapping("/admin/v1/assets/server-files")
    Page<String> list() {
        return Page.all(validator.serverPaths());
    }
}
