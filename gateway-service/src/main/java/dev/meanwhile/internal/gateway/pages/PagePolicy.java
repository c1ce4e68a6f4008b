package dev.meanwhile.internal.gateway.pages;

import org.springframework.http.HttpHeaders;
import org.springframework.http.server.PathContainer;

/**
 * What a browser may let a page do. All pages share the console's origin, and whoever may publish a release need not be
 * an admin, so only {@link #SANDBOX} can run a script that the gateway did not serve.
 */
enum PagePolicy {
    /** With the libraries that it imports. No blob: pictures, since an SVG opened from one has this origin. */
    CONSOLE("default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"),

    API_BROWSER("default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"),

    /** Any game may embed it. */
    ACCOUNT("default-src 'self'; img-src 'self' data: blob:"),

    /** Runs a release's panels, with no origin. Safari then matches nothing to 'self', so the address is given too. */
    SANDBOX("sandbox allow-scripts allow-forms allow-modals allow-downloads allow-popups "
            + "allow-popups-to-escape-sandbox allow-top-navigation-by-user-activation; "
            + "default-src 'self' ORIGIN; script-src 'self' ORIGIN data:; img-src * data: blob:; "
            + "media-src * data: blob:; font-src * data: blob:; connect-src * ws: wss: data: blob:"),

    /** Data may come from anywhere: a sync can name a CDN, and a room's ticket its own node. */
    GAME("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src * data: blob:; media-src * data: blob:; "
            + "font-src * data: blob:; connect-src * ws: wss: data: blob:; frame-ancestors 'none'");

    private final String directives;

    PagePolicy(String directives) {
        this.directives = directives + "; object-src 'none'; base-uri 'none'; form-action 'self'";
    }

    /** By the decoded path, as files are found, so that no other spelling of a page gets another policy. */
    static PagePolicy of(PathContainer path) {
        var names = path.elements().stream()
                .filter(PathContainer.PathSegment.class::isInstance)
                .map(element -> ((PathContainer.PathSegment) element).valueToMatch())
                .toList();
        return switch (names.isEmpty() ? "" : names.get(0)) {
            case "console", "lib" -> CONSOLE;
            case "openapi" -> API_BROWSER;
            case "account" -> names.contains("sandbox.html") ? SANDBOX : ACCOUNT;
            default -> GAME;
        };
    }

    /** @param origin at which the browser reached the platform */
    void addTo(HttpHeaders answer, String origin) {
        answer.set("Content-Security-Policy", directives.replace("ORIGIN", origin));
        answer.set("Referrer-Policy", "no-referrer");
        if (this == CONSOLE || this == API_BROWSER) {
            // Operators sign in here, so no other page may keep hold of the window.
            answer.set("Cross-Origin-Opener-Policy", "same-origin");
        }
        if (this == ACCOUNT) {
            // To the sandbox these modules are another origin's, whichever origins may call the API.
            answer.setAccessControlAllowOrigin("*");
        }
    }
}
