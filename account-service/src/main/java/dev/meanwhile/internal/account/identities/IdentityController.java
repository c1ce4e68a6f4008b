package dev.meanwhile.internal.account.identities;

import dev.meanwhile.internal.account.oidc.IdTokens;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.Page;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class IdentityController {
    /** Unity writes "" for each field that is not in use. */
    record NewIdentity(
            @Nullable String email,
            @Nullable String password,
            @Nullable String provider,
            @Nullable String idToken) {
        NewIdentity {
            provider = TypedText.cleanOrNull(provider);
            idToken = provider == null ? TypedText.cleanOrNull(idToken) : idToken;
            password = "".equals(password) && !StringUtils.hasLength(email) ? null : password;
        }
    }

    record Proof(String password) {}

    private final IdentityLinker links;
    private final Identities identities;
    private final IdTokens idTokens;

    IdentityController(IdentityLinker links, Identities identities, IdTokens idTokens) {
        this.links = links;
        this.identities = identities;
        this.idTokens = idTokens;
    }

    @PostMapping("/v1/me/identities")
    Page<Identity> link(Session session, @RequestBody NewIdentity given) {
        if (given.email() != null && given.password() != null && given.idToken() == null) {
            links.linkEmail(session, EmailAddresses.valid(given.email()), given.password());
        } else if (given.provider() != null && given.idToken() != null && given.password() == null) {
            links.linkProvider(session, given.provider(), idTokens.subject(given.provider(), given.idToken()));
        } else {
            throw Problem.malformed("invalid_field", "Send either email and password, or provider and idToken.");
        }
        return Page.all(identities.of(session.playerId()));
    }

    @DeleteMapping("/v1/me/identities/{provider}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unlink(Session session, @PathVariable String provider) {
        links.unlinkProvider(session, provider);
    }

    @PostMapping("/v1/me/identities/email/unlink")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unlinkEmail(Session session, @RequestBody Proof proof) {
        links.unlinkEmail(session, proof.password());
    }
}
